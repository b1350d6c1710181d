fuse = -1;
