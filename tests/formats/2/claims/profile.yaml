format: 1
name: Lantern Cave
version: "1"
checksum: 42a301f29100f5ec9724f1599204c1edf0a4addade346feffec7ae989bc719b0
rolls: [dice]
