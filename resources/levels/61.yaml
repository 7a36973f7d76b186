name:
  en: First moss
  zh-CN: 初见苔藓
tip:
  en: Match beside moss to clear it. If a move clears none, it spreads. Clear it all.
  zh-CN: 在苔藓旁边消除就能清掉它。哪一步没清到，它就会蔓延。把它全部清除吧。
rules: 2
colours: 5
moves: 18
stars: [5000, 8900, 11600]
shows: "M"
pointer: 2,4 2,3
board: |
  _ . . . . . . _
  . . . G Y . . .
  G B B R B G . .
  M M M M . . . M
  M M M M . . M M
  M M M M M M M M
  M M M M M M M M
  _ M M M M M M _
