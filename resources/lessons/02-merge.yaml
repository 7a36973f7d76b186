name: merge
basic: true
reasons: [merge, apart]
remedies: [apart, merge]
demo:
  board: 0,0,0,0/0,0,0,0/8,0,0,0/64,32,16,8
  moves: R002 D012 L022 L032
  rings: [[3, 0]]
positions:
  - {board: "2,0,0,0/2,0,0,0/4,0,0,0/16,16,0,0", answer: left, fault: down, reason: merge}
  - {board: "0,0,0,0/0,0,0,2/4,16,0,0/64,16,2,0", answer: down, fault: left, reason: merge}
  - {board: "0,0,0,2/0,0,0,0/0,16,0,0/16,4,2,2", answer: left, fault: down, reason: apart}
  - {board: "0,0,0,0/2,0,0,0/8,0,2,0/64,32,8,4", answer: right, fault: left, reason: apart}
  - {board: "0,0,0,0/0,2,0,0/2,4,0,0/32,4,8,0", answer: down, fault: left, reason: apart}
  - {board: "0,0,0,0/0,0,0,0/8,4,0,2/32,8,4,2", answer: right, fault: left, reason: apart}
finale:
  board: 0,0,0,0/0,0,0,2/4,8,0,0/64,32,8,2
  tile: 128
  in_corner: true
  moves: 60
former:
  - 4,8,2,0/2,8,16,4/32,64,32,16/1024,256,128,32 right
  - 2,0,4,4/4,16,32,8/32,64,128,16/1024,256,64,32 left
  - 2,32,8,2/4,128,16,2/0,256,64,16/512,128,32,2 down
  - 4,2,8,4/8,32,16,2/32,128,64,0/1024,512,256,2 down
  - 4,8,4,0/8,64,16,2/8,32,128,4/1024,512,64,32 right
  - 2,4,16,0/8,64,32,4/32,128,16,2/1024,256,32,2 down
