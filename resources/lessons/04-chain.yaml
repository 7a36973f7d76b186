name: chain
reasons: [chain]
remedies: [chain]
demo:
  board: 0,0,0,0/0,0,0,0/2,4,8,16/128,64,32,16
  moves: D032 L022 L012 L032
  rings: [[3, 0], [3, 1], [3, 2], [3, 3]]
positions:
  - {board: "2,2,4,0/8,64,16,2/16,128,32,32/1024,512,64,4", answer: left, fault: right, reason: chain}
  - {board: "4,0,2,2/16,4,64,4/32,128,128,8/1024,256,32,2", answer: left, fault: right, reason: chain}
  - {board: "0,4,2,2/2,16,128,64/32,32,512,256/1024,64,8,4", answer: right, fault: left, reason: chain}
  - {board: "4,8,2,0/8,32,16,2/32,256,64,4/1024,128,64,0", answer: down, fault: up, reason: chain}
  - {board: "8,2,0,0/8,16,8,2/32,256,32,0/1024,512,64,16", answer: down, fault: right, reason: chain}
  - {board: "16,64,0,2/4,32,0,4/16,64,2,16/1024,512,16,4", answer: up, fault: right, reason: chain}
finale:
  board: 0,0,0,0/0,2,0,2/2,4,8,16/256,128,64,16
  tile: 512
  in_corner: true
  moves: 45
