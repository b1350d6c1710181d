global.purse += 50;
instance_destroy();
