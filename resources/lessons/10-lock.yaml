name: lock
reasons: [unlock, forced, jam]
remedies: [unlock, forced, jam]
demo:
  board: 0,0,0,0/2,0,0,0/4,8,0,8/256,64,32,0
  moves: D032 R022 D012
  rings: [[3, 0], [3, 1], [3, 2], [3, 3]]
positions:
  - {board: "4,2,4,2/2,2,32,4/8,64,128,8/512,256,64,16", answer: left, fault: up, reason: unlock}
  - {board: "2,0,8,4/4,2,16,8/2,4,64,16/1024,512,32,2", answer: right, fault: up, reason: unlock}
  - {board: "4,2,4,0/16,8,4,2/32,64,16,4/1024,256,128,32", answer: down, fault: up, reason: unlock}
  - {board: "0,0,0,0/0,4,2,8/16,32,64,8/1024,512,256,32", answer: down, fault: left, reason: forced}
  - {board: "4,0,0,0/4,16,8,0/32,64,32,16/1024,512,128,64", answer: right, fault: down, reason: forced}
  - {board: "8,2,0,0/16,16,2,0/64,256,32,0/1024,512,8,2", answer: up, fault: left, reason: jam}
former:
  - 4,2,4,2/2,2,32,4/8,64,128,8/512,256,64,16 up
  - 2,0,8,4/4,2,16,8/2,4,64,16/1024,512,32,2 up
  - 4,2,4,0/16,8,4,2/32,64,16,4/1024,256,128,32 up
  - 0,0,0,0/0,4,2,8/16,32,64,8/1024,512,256,32 left
  - 2,0,4,4/8,128,16,8/16,256,32,2/1024,128,16,8 up
  - 4,0,0,0/4,16,8,0/32,64,32,16/1024,512,128,64 down
