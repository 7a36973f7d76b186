<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilewise-record">
    <comment>Tilewise game</comment>
    <comment xml:lang="zh-CN">Tilewise 游戏记录</comment>
    <sub-class-of type="text/plain"/>
    <icon name="dev.tilewise.app"/>
    <glob pattern="*.tilewise"/>
  </mime-type>
</mime-info>
