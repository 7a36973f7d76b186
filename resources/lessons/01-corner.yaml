name: corner
basic: true
reasons: [return, corner]
demo:
  board: 0,0,0,0/0,0,0,4/0,16,0,4/0,0,8,0
  moves: D002 L032 L122 D132
  rings: [[3, 0]]
positions:
  - {board: "0,0,0,0/0,0,0,0/0,0,2,2/0,0,16,2", answer: left, fault: down, reason: return}
  - {board: "0,0,0,0/16,2,0,0/0,0,0,0/0,0,4,0", answer: down, fault: left, reason: return}
  - {board: "0,0,0,0/0,0,0,0/2,0,0,0/16,2,0,2", answer: left, fault: up, reason: corner}
  - {board: "2,4,0,0/0,0,0,0/4,0,0,0/16,8,0,0", answer: down, fault: up, reason: corner}
  - {board: "2,0,0,0/0,0,0,0/2,0,0,0/32,8,4,0", answer: down, fault: right, reason: corner}
  - {board: "0,0,2,2/0,0,0,0/0,0,0,4/0,0,32,16", answer: left, fault: down, reason: return}
finale:
  board: 0,0,0,0/0,0,0,2/4,0,4,0/32,16,4,2
  tile: 64
  in_corner: true
  moves: 60
former:
  - 0,0,0,2/0,0,4,2/2,8,16,4/0,1024,256,64 down
  - 2,32,8,4/0,0,128,8/0,256,32,2/0,512,16,2 up
  - 4,32,8,2/8,64,4,2/16,256,0,0/4,512,0,0 down
  - 2,16,4,4/4,64,16,2/128,256,0,0/4,512,0,0 left
  - 4,8,2,32/2,128,0,2/256,0,0,0/2,1024,0,0 left
  - 0,0,0,0/0,2,8,2/2,4,16,64/0,1024,512,32 down
