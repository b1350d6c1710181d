pulled = false;
