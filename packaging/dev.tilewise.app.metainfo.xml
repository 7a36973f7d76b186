<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>dev.tilewise.app</id>
  <name>Tilewise</name>
  <summary>Slide and match tiles, and never lose a game</summary>
  <summary xml:lang="zh-CN">滑动、消除方块，进度永不丢失</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Tilewise plays 2048 on boards of 4×4 to 6×6. Its coach reviews your games and makes puzzles of your mistakes,
      and there are lessons and hints. Match-3 has levels, and both games have a daily one. Every move is saved.
      It is offline, with no account and no ads.
    </p>
  </description>
  <launchable type="desktop-id">dev.tilewise.app.desktop</launchable>
  <provides>
    <binary>tilewise</binary>
    <mediatype>application/x-tilewise-record</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
