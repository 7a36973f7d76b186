name: return
reasons: [return]
remedies: [return]
demo:
  board: 0,2,4,2/0,8,16,4/0,32,64,8/2,512,128,32
  moves: U102 L032 D032
  rings: [[3, 0]]
positions:
  - {board: "0,2,4,8/2,8,16,2/0,8,128,16/128,1024,256,16", answer: left, fault: up, reason: return}
  - {board: "4,32,4,2/2,64,8,4/8,256,2,2/256,1024,0,0", answer: right, fault: down, reason: return}
  - {board: "8,2,4,0/4,2,16,8/8,128,8,2/128,1024,64,4", answer: down, fault: up, reason: return}
  - {board: "0,0,4,4/2,32,16,8/64,128,64,16/256,1024,8,4", answer: right, fault: left, reason: return}
  - {board: "2,8,8,0/4,64,8,2/32,512,4,2/64,1024,0,0", answer: right, fault: left, reason: return}
  - {board: "4,2,4,2/2,2,16,8/8,64,128,16/256,1024,256,32", answer: left, fault: up, reason: return}
finale:
  board: 0,0,0,0/0,4,2,0/2,16,32,8/4,1024,256,64
  in_corner: true
  moves: 20
