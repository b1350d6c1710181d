if (dice(1, 4) == 1) instance_create(x, y, oGem);
instance_destroy();
