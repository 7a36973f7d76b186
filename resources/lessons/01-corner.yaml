name: corner
reasons: [return]
demo:
  board: 2,0,0,0/0,4,0,0/0,8,16,0/0,0,128,32
  moves: L032 D022 L012
  rings: [[3, 0]]
positions:
  - {board: "0,0,0,2/0,0,4,2/2,8,16,4/0,1024,256,64", answer: left, fault: down, reason: return}
  - {board: "2,32,8,4/0,0,128,8/0,256,32,2/0,512,16,2", answer: left, fault: up, reason: return}
  - {board: "4,32,8,2/8,64,4,2/16,256,0,0/4,512,0,0", answer: right, fault: down, reason: return}
  - {board: "2,16,4,4/4,64,16,2/128,256,0,0/4,512,0,0", answer: right, fault: left, reason: return}
  - {board: "4,8,2,32/2,128,0,2/256,0,0,0/2,1024,0,0", answer: right, fault: left, reason: return}
  - {board: "0,0,0,0/0,2,8,2/2,4,16,64/0,1024,512,32", answer: left, fault: down, reason: return}
