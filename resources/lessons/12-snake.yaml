name: snake
reasons: [chain]
demo:
  board: 0,0,0,0/8,2,0,0/8,16,32,64/2048,1024,512,128
  moves: D032 R022 R012 R012 D022
  rings: [[2, 0], [2, 1], [2, 2], [2, 3]]
positions:
  - {board: "2,8,2,4/32,8,0,0/32,64,128,64/2048,1024,256,128", answer: down, fault: right, reason: chain}
  - {board: "4,0,2,4/2,8,8,32/16,64,128,64/4096,2048,1024,512", answer: right, fault: left, reason: chain}
  - {board: "0,0,4,4/0,2,32,32/32,256,128,64/8192,4096,2048,1024", answer: right, fault: left, reason: chain}
  - {board: "2,4,2,4/0,2,8,32/512,256,128,64/4096,2048,1024,128", answer: down, fault: left, reason: chain}
  - {board: "4,4,0,0/32,32,0,2/64,128,256,512/8192,4096,1024,256", answer: left, fault: right, reason: chain}
  - {board: "4,0,2,8/2,8,8,32/8,64,128,64/8192,4096,512,256", answer: right, fault: left, reason: chain}
finale:
  board: 0,0,0,0/2,0,4,2/4,8,32,64/4096,2048,512,128
  tile: 256
  in_corner: true
  moves: 40
