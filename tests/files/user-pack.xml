<?xml version="1.0" encoding="UTF-8"?>
<!-- A player's pack: it replaces one built-in target, and adds a short campaign against it. -->
<pack game="zero" format="1">
  <campaign id="drill" name="Übung &lt;1&gt; &amp; &quot;零戦&quot; 100%s" year="1942" service="navy"
            difficulty="standard" aircraft="a6m2 d3a b5n" weapons="500lb"
            fighters="f2a" crews="2">
    <text>
      Two   days over
      a <![CDATA[<b>practice</b>]]> range.
    </text>
    <duration length="medium" days="2" so="30" thresholds="9 6 4 2"/>
    <recon draws="1"/>
    <recon draws="2"/>
    <intel/>
    <base name="Home" latitude="28.25" longitude="-177.5"/>
    <zone reach="300" stress="1">
      <place target="crippled-carrier" latitude="28.125" longitude="-177.375"/>
    </zone>
  </campaign>
  <target id="crippled-carrier" name="Old Hulk" hits="3" aircraft="4" vp="5" traits="naval soft">
    <sites approach="1" center="2"/>
    <reward><effect kind="so" amount="2"/></reward>
  </target>
</pack>
