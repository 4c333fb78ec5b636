<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.linkrinse.Linkrinse</id>
  <name>Linkrinse</name>
  <summary>Strip trackers from links and find repeats</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Linkrinse developers</developer_name>
  <description>
    <p>
      Paste or open a list of links to have them normalised, taken out of redirect wrappers, stripped of trackers
      and de-duplicated, with every repeat and every unusable line explained.
    </p>
    <p>It reads plain lists, spreadsheets, bookmarks, sitemaps, rich text and prose. Nothing is ever fetched.</p>
  </description>
  <launchable type="desktop-id">org.linkrinse.Linkrinse.desktop</launchable>
  <provides>
    <binary>linkrinse</binary>
    <binary>linkrinse-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-07"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
