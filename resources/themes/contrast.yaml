# Black, white and pure colour, for low vision and bright sun.
background: "#000000"
card: "#2b2b2b"
text: "#ffffff"
muted: "#e6e6e6"
accent: "#ffe600"
board: "#6e6e6e"
cell: "#000000"
jelly: "#7a2f7a"
blocker: "#b5b5b5"
backdrop: plain
candies: {red: "#ff3b4e", green: "#35e65a", blue: "#3d9bff", yellow: "#ffee00", purple: "#d58cff", orange: "#ff9a1f"}
tiles:
  2: {fill: "#ffffff", text: "#000000"}
  4: {fill: "#ffe600", text: "#000000"}
  8: {fill: "#00e5ff", text: "#000000"}
  16: {fill: "#ff9a1f", text: "#000000"}
  32: {fill: "#0033cc", text: "#ffffff"}
  64: {fill: "#52ff5e", text: "#000000"}
  128: {fill: "#b00020", text: "#ffffff"}
  256: {fill: "#ffb3f0", text: "#000000"}
  512: {fill: "#005c3c", text: "#ffffff"}
  1024: {fill: "#c9c9ff", text: "#000000"}
  2048: {fill: "#7300b3", text: "#ffffff"}
  4096: {fill: "#ffd9a8", text: "#000000"}
  8192: {fill: "#004a73", text: "#ffffff"}
  16384: {fill: "#c6ff8a", text: "#000000"}
  32768: {fill: "#7a2e00", text: "#ffffff"}
