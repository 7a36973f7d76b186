# Slate, with tiles that warm up as they grow.
background: "#171a21"
card: "#242935"
text: "#eef1f7"
muted: "#9aa3b8"
accent: "#6cb4ff"
board: "#242935"
cell: "#2f3646"
jelly: "#8e4a86"
blocker: "#7c8499"
candies: {red: "#ff5d68", green: "#4fd07d", blue: "#4da6ff", yellow: "#ffd84d", purple: "#b98aff", orange: "#ff9c45"}
tiles:
  2: {fill: "#4a546e", text: "#eef1f7"}
  4: {fill: "#5b6fa8", text: "#ffffff"}
  8: {fill: "#3a8acb", text: "#ffffff"}
  16: {fill: "#2fa3ad", text: "#0b2427"}
  32: {fill: "#46b784", text: "#0c2a1d"}
  64: {fill: "#92c765", text: "#1c2c0c"}
  128: {fill: "#e2d05e", text: "#332c07"}
  256: {fill: "#f0a64d", text: "#382005"}
  512: {fill: "#ef7b57", text: "#3a1408"}
  1024: {fill: "#d9527f", text: "#ffffff"}
  2048: {fill: "#7d68ee", text: "#ffffff"}
  4096: {fill: "#c7b6ff", text: "#24175e"}
  8192: {fill: "#f4f1ff", text: "#24175e"}
  16384: {fill: "#8c2f5a", text: "#ffffff"}
  32768: {fill: "#1c6b5a", text: "#ffffff"}
