name: endgame
reasons: [danger, apart]
demo:
  board: 0,0,0,0/2,2,4,0/8,16,32,64/1024,512,256,128
  moves: L032 L022 D012 R012 R022 R012 D032
  rings: [[1, 0], [2, 0]]
positions:
  - {board: "8,2,4,2/4,8,4,0/8,16,32,64/1024,512,256,128", answer: down, fault: up, reason: danger}
  - {board: "4,2,8,4/0,8,32,2/64,128,256,512/8192,4096,2048,1024", answer: down, fault: left, reason: apart}
  - {board: "2,0,2,8/4,8,16,32/16,32,64,128/2048,1024,512,256", answer: left, fault: right, reason: danger}
  - {board: "4,0,2,4/2,4,8,16/8,16,32,64/1024,512,256,128", answer: right, fault: up, reason: danger}
  - {board: "8,2,0,2/4,16,8,4/16,32,64,128/2048,1024,512,256", answer: right, fault: left, reason: danger}
  - {board: "4,4,0,2/8,16,32,4/32,64,128,256/4096,2048,1024,512", answer: left, fault: right, reason: apart}
  - {board: "4,0,2,4/2,4,8,32/32,64,128,256/4096,2048,1024,512", answer: right, fault: up, reason: danger}
  - {board: "4,4,0,4/32,16,8,2/64,128,256,512/8192,4096,2048,1024", answer: right, fault: left, reason: apart}
finale:
  board: 0,0,0,0/0,2,0,2/4,16,32,64/1024,512,256,128
  tile: 2048
  moves: 35
