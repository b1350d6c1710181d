if (not pulled)
{
    pulled = true;
    global.notice = "SOMETHING GRINDS...";
    oGate.fuse = 30;
}
