<?xml version="1.0" encoding="UTF-8"?>
<!-- A player's pack for Fulcrum Leader: a campaign with its own target, asset and Zampolit card. -->
<pack game="fulcrum" format="1">
  <campaign id="drill" name="Übung «Щит»" year="1975" difficulty="standard" losses="moderate"
            aircraft="su-7bm mig-21sm mig-23m p-35" weapons="r-3s r-13m" special-weapons="r-13m"
            assets="mortars" threats="picket">
    <text>Two days over a practice range.</text>
    <duration length="short" days="2" so="30" thresholds="9 6 4 2"/>
    <loyalty title="Last Turn" draws="1" last-turn="true"/>
    <loyalty title="Start" draws="2" start="true"/>
    <intel title="No change"/>
    <infra title="No change"/>
    <ops title="No change"/>
    <base name="Vaiņode" latitude="56.41" longitude="21.89"/>
    <zone reach="170" stress="1" weight-penalty="1">
      <place target="hulk" latitude="56.55" longitude="20.4"/>
    </zone>
  </campaign>
  <counter id="picket" name="Picket" copies="12"/>
  <target id="hulk" name="Old Hulk" hits="3" aircraft="4" vp="5" loyalty="1" traits="naval big">
    <sites approach="1" center="2"/>
    <reward><effect kind="so" amount="2"/></reward>
  </target>
  <asset id="mortars" name="Mortars" aims="target sites">
    <average price="1" attacks="1" numbers="6 10"/>
    <veteran price="2" attacks="2" numbers="4 8"/>
  </asset>
  <zampolit id="parade" name="Parade" optional="true">
    <day><effect kind="stress" amount="1" who="random"/></day>
  </zampolit>
</pack>
