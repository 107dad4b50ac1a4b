<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.slipway.slipway</id>
  <name>Slipway</name>
  <summary>Design ships and vehicles whose fuel matters</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Design Full Thrust ships and Dark Future vehicles, turn real engines into map scales and fuel breakpoints,
      compare Pioneer hyperdrives, and print control sheets with fuel boxes.
    </p>
  </description>
  <launchable type="desktop-id">slipway.desktop</launchable>
  <provides>
    <binary>slipway</binary>
    <mediatype>application/x-slipway</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
