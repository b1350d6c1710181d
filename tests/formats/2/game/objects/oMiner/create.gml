global.purse = 0;
global.notice = "";
