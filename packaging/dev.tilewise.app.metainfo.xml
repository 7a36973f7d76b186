<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>dev.tilewise.app</id>
  <name>Tilewise</name>
  <summary>{{.English.Text "package.summary" | html}}</summary>
  {{- range $other := .Others}}{{range .Spellings}}
  <summary xml:lang="{{.}}">{{$other.Text "package.summary" | html}}</summary>
  {{- end}}{{end}}
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>{{.English.Text "package.description" | html}}</p>
    {{- range $other := .Others}}{{range .Spellings}}
    <p xml:lang="{{.}}">{{$other.Text "package.description" | html}}</p>
    {{- end}}{{end}}
  </description>
  {{- with .Homepage}}
  <url type="homepage">{{. | html}}</url>
  {{- end}}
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
    <release version="{{.Version}}" date="{{.Date}}"/>
  </releases>
</component>
