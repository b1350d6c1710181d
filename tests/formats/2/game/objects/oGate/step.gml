if (fuse == 0) instance_destroy();
if (fuse > 0) fuse -= 1;
