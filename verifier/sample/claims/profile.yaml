format: 1
name: Lantern Cave
version: "1"
checksum: 578e7e98bef0c4b72eaa5e2fb055fbf2a2cb5533605ec09012f5f84a17ef18b7
levels: level-format.yaml
rolls: [dice]
watched: [global.purse, global.notice]
