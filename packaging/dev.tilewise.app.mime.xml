<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilewise-record">
    <comment>{{.English.Text "package.record" | html}}</comment>
    {{- range .Others}}
    <comment xml:lang="{{.Locale}}">{{.Text "package.record" | html}}</comment>
    {{- end}}
    <sub-class-of type="text/plain"/>
    <icon name="dev.tilewise.app"/>
    <glob pattern="*.tilewise"/>
  </mime-type>
</mime-info>
