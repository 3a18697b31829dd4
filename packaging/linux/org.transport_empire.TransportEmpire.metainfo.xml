<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.transport_empire.TransportEmpire</id>
  <name>Transport Empire</name>
  <name xml:lang="cs">Dopravní impérium</name>
  <summary>Carry goods by road, rail and sea</summary>
  <summary xml:lang="cs">Přepravujte zboží po silnici, železnici i po moři</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>A board game for two to five players, people or computer. Carry goods, grow cities, and race along three development tracks. It has a tutorial, five computer levels, a coach, a campaign, puzzles, network play and a map editor.</p>
    <p xml:lang="cs">Desková hra pro dva až pět hráčů, lidí i počítačů. Přepravujte zboží, rozvíjejte města a předhánějte se na třech stupnicích rozvoje. Má výuku, pět úrovní počítače, trenéra, kampaň, úlohy, hru po síti a editor map.</p>
    <p>This is an unofficial adaptation of the board game Cargo Empire, with its own maps and values.</p>
    <p xml:lang="cs">Jde o neoficiální adaptaci deskové hry Cargo Empire s vlastními mapami a hodnotami.</p>
  </description>
  <launchable type="desktop-id">transport-empire.desktop</launchable>
  <provides>
    <binary>transport-empire</binary>
    <mediatype>application/x-transport-empire-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
