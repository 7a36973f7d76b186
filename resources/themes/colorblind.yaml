# Blues and ambers that step in lightness, so that no two neighbours rest on red against green.
background: "#f7f8fa"
card: "#e6e9ee"
text: "#1f2733"
muted: "#515c6d"
accent: "#0b5cad"
board: "#a3acb9"
cell: "#bfc6d0"
jelly: "#f0c9e4"
blocker: "#6f7782"
candies: {red: "#b8430f", green: "#009e73", blue: "#1467c9", yellow: "#f5e23c", purple: "#3d2a70", orange: "#f0a63a"}
tiles:
  2: {fill: "#ffffff", text: "#1f2733"}
  4: {fill: "#fbeeb0", text: "#3a3005"}
  8: {fill: "#8ccbf5", text: "#0c2c45"}
  16: {fill: "#f5bd3d", text: "#3a2800"}
  32: {fill: "#2f7fd1", text: "#ffffff"}
  64: {fill: "#b85c00", text: "#ffffff"}
  128: {fill: "#123f8c", text: "#ffffff"}
  256: {fill: "#f7e733", text: "#332f00"}
  512: {fill: "#5c3300", text: "#ffffff"}
  1024: {fill: "#6a9cff", text: "#071b47"}
  2048: {fill: "#14171f", text: "#ffe27a"}
  4096: {fill: "#d9a066", text: "#2e1a05"}
  8192: {fill: "#3d35b8", text: "#ffffff"}
  16384: {fill: "#d6e4ff", text: "#14275c"}
  32768: {fill: "#6b6410", text: "#ffffff"}
