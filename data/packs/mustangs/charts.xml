<?xml version="1.0" encoding="UTF-8"?>
<pack game="mustangs" format="1">
  <charts id="charts" name="Charts" origin="sortie" board-width="24" blue-radius="5"
          red-radius="2" low-altitude="2">
    <!-- Impulses I to VI -->
    <impulse speeds="3 4 5 6"/>
    <impulse speeds="2 5 6"/>
    <impulse speeds="3 4 5 6"/>
    <impulse speeds="1 4 6"/>
    <impulse speeds="2 3 5 6"/>
    <impulse speeds="4 5 6"/>

    <!-- Red circle, white diamond, green shield and tan triangle, at speeds 1 to 6 -->
    <maneuver-line hexes="1 1 1 1 1 1"/>
    <maneuver-line hexes="1 1 2 2 2 3"/>
    <maneuver-line hexes="1 2 2 2 3 3"/>
    <maneuver-line hexes="2 2 2 3 3 4"/>

    <change power="high" levels="2" least="-2" most="-2"/>
    <change power="high" levels="1" least="-2" most="0"/>
    <change power="high" levels="0" least="-2" most="2"/>
    <change power="high" levels="-1" least="-1" most="3"/>
    <change power="high" levels="-2" least="0" most="4"/>
    <change power="high" levels="-3" least="1" most="5"/>

    <change power="normal" levels="1" least="-2" most="-1"/>
    <change power="normal" levels="0" least="-2" most="1"/>
    <change power="normal" levels="-1" least="-1" most="2"/>
    <change power="normal" levels="-2" least="0" most="3"/>
    <change power="normal" levels="-3" least="1" most="4"/>

    <change power="damaged" levels="1" least="-3" most="-2"/>
    <change power="damaged" levels="0" least="-2" most="0"/>
    <change power="damaged" levels="-1" least="-1" most="1"/>
    <change power="damaged" levels="-2" least="0" most="2"/>
    <change power="damaged" levels="-3" least="1" most="3"/>

    <!-- From astern -->
    <position q="0" r="1" facing="north" modifier="3"/>
    <position q="0" r="2" facing="north" modifier="2"/>
    <position q="0" r="3" facing="north" modifier="0"/>
    <position q="0" r="4" facing="north" modifier="-2"/>
    <position q="1" r="1" facing="north" modifier="0"/>
    <position q="1" r="2" facing="north" modifier="-2"/>

    <!-- From the rear quarter -->
    <position q="1" r="0" facing="north-west" modifier="0"/>
    <position q="2" r="0" facing="north-west" modifier="-1"/>
    <position q="3" r="0" facing="north-west" modifier="-3"/>
    <position q="1" r="1" facing="north-west" modifier="-1"/>
    <position q="2" r="-1" facing="north-west" modifier="-2"/>
    <position q="2" r="1" facing="north-west" modifier="-3"/>
    <position q="3" r="-1" facing="north-west" modifier="-4"/>

    <!-- From the front quarter -->
    <position q="1" r="-1" facing="south-west" modifier="-3"/>
    <position q="2" r="-2" facing="south-west" modifier="-4"/>
    <position q="3" r="-3" facing="south-west" modifier="-5"/>
    <position q="2" r="-1" facing="south-west" modifier="-4"/>
    <position q="1" r="-2" facing="south-west" modifier="-4"/>

    <!-- Head-on -->
    <position q="0" r="-1" facing="south" modifier="-2" head-on="true"/>
    <position q="0" r="-2" facing="south" modifier="-3" head-on="true"/>
    <position q="0" r="-3" facing="south" modifier="-4" head-on="true"/>
    <position q="1" r="-2" facing="south" modifier="-4" head-on="true"/>

    <location from="1" part="engine" fatal="2"/>
    <location from="3" part="crew" fatal="2"/>
    <location from="4" part="fuel" fatal="2"/>
    <location from="5" part="wing" fatal="3"/>
    <location from="8" part="fuselage" fatal="4"/>
    <location from="10" part="rudder" fatal="2"/>

    <!-- Green, inexperienced, average, experienced and ace -->
    <quality points="-2" spotting="-2" forbids="half-loop tight-left tight-right"/>
    <quality points="-1" spotting="-1" forbids="half-loop"/>
    <quality points="0"/>
    <quality points="1" firing="2" spotting="2"/>
    <quality points="2" firing="4" spotting="4"/>
  </charts>
</pack>
