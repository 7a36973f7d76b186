name:
  en: Hourglass
  zh-CN: 沙漏
tip:
  en: The neck is blocked. Open it, and the lower half will fill.
  zh-CN: 沙漏的细颈堵住了。打通它，下半部就会填满。
rules: 2
colours: 5
moves: 15
stars: [4100, 7400, 9200]
board: |
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  _   .   .   .   .   .   .   .   _
  _   _   .   .   .   .   .   _   _
  _   _   _   #   ##  #   _   _   _
  _   _   #   -   -~  -   #   _   _
  _   #   -   -~  -~~ -~  -   #   _
  #   -   -~  -~~ -~~ -~~ -~  -   #
