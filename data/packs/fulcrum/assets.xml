<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- Strikes -->
  <asset id="su-7-strike" name="Su-7 Strike" origin="rulebook" picture="su-7" aims="target sites">
    <text>A pair of old Fitters, with fuel for one pass.</text>
    <average price="1" attacks="1" numbers="6 10"/>
    <veteran price="2" attacks="1" numbers="4 8"/>
  </asset>
  <asset id="su-25-strike" name="Su-25 Strike" origin="rulebook" picture="su-25"
         aims="target sites">
    <text>Armored, slow and in no hurry to leave.</text>
    <average price="3" attacks="1" numbers="4 7 10"/>
    <veteran price="5" attacks="2" numbers="4 7 10"/>
  </asset>
  <asset id="h-5-raid" name="H-5 Raid" origin="rulebook" picture="h-5" aims="target">
    <text>Straight wings and a glass nose, in tidy formation.</text>
    <average price="1" attacks="1" numbers="7 9 11"/>
    <veteran price="2" attacks="1" numbers="5 7 10"/>
  </asset>
  <asset id="h-6-raid" name="H-6 Raid" origin="rulebook" picture="tu-16" aims="target">
    <text>China’s Badger, with a bay full of iron bombs.</text>
    <average price="3" attacks="1" numbers="4 6 9 11"/>
    <veteran price="4" attacks="1" numbers="3 5 7 10"/>
  </asset>
  <asset id="tu-16-raid" name="Tu-16 Raid" origin="rulebook" picture="tu-16" aims="target">
    <text>The Badgers open their doors from a great height.</text>
    <average price="3" attacks="1" numbers="5 6 8 10"/>
    <veteran price="4" attacks="1" numbers="3 5 7 9"/>
  </asset>
  <asset id="tu-22-strike" name="Tu-22 Strike" origin="rulebook" picture="tu-22"
         aims="target radar-sites">
    <text>One enormous missile, from a bomber that its crews dread.</text>
    <average price="3" attacks="1" numbers="6 6 6 9"/>
    <veteran price="4" attacks="1" numbers="4 4 4 8"/>
  </asset>
  <asset id="tu-22m-strike" name="Tu-22M Strike" origin="rulebook" picture="tu-22m" aims="target">
    <text>The Backfires come in supersonic, and are gone.</text>
    <average price="5" attacks="1" numbers="2 4 6 8"/>
    <veteran price="8" attacks="2" numbers="3 5 7 9"/>
  </asset>
  <asset id="tu-160-strike" name="Tu-160 Strike" origin="rulebook" picture="tu-160"
         aims="target sites">
    <text>Cruise missiles, from a white giant that you will never see.</text>
    <average price="7" attacks="2" numbers="2 4 7 9"/>
    <veteran price="10" attacks="3" numbers="2 4 7 9"/>
  </asset>

  <!-- Against the defenses -->
  <asset id="mig-25bm-sweep" name="MiG-25BM Sweep" origin="rulebook" picture="mig-25"
         aims="radar-sites">
    <text>It hunts radars from a height where nothing can answer.</text>
    <average price="2" attacks="2" numbers="5"/>
    <veteran price="4" attacks="3" numbers="4"/>
  </asset>
  <asset id="mig-23-sweep" name="MiG-23 Sweep" origin="sortie" picture="mig-23" aims="bandits">
    <text>The neighboring regiment makes one fast pass on your behalf.</text>
    <average price="2" attacks="2" numbers="6"/>
    <veteran price="3" attacks="2" numbers="4"/>
  </asset>

  <!-- Jamming and reconnaissance -->
  <asset id="mi-8pp-jamming" name="Mi-8PP Jamming" origin="rulebook" picture="mi-8">
    <text>A helicopter hung with aerials howls on the fighters’ radio channels.</text>
    <average price="1">
      <rule>
        <effect kind="bandit-attack" amount="-1"/>
      </rule>
    </average>
    <veteran price="3">
      <rule>
        <effect kind="bandit-attack" amount="-2"/>
      </rule>
    </veteran>
  </asset>
  <asset id="mi-17pp-jamming" name="Mi-17PP Jamming" origin="rulebook" picture="mi-8">
    <text>It hovers behind the front, and fills the missile crews’ screens with spokes.</text>
    <average price="2">
      <rule>
        <effect kind="site-attack" amount="-1"/>
      </rule>
    </average>
    <veteran price="3">
      <rule>
        <effect kind="site-attack" amount="-1"/>
        <effect kind="decoy" amount="1"/>
      </rule>
    </veteran>
  </asset>
  <asset id="tu-16-chaff" name="Tu-16 Chaff Corridor" origin="sortie" picture="tu-16">
    <text>Tons of foil, laid like a road to the target.</text>
    <average price="1">
      <rule>
        <effect kind="site-attack" amount="-1" if="high"/>
      </rule>
    </average>
    <veteran price="2">
      <rule>
        <effect kind="site-attack" amount="-2" if="high"/>
      </rule>
    </veteran>
  </asset>
  <asset id="mig-25r-recon" name="MiG-25R Reconnaissance" origin="rulebook" picture="mig-25">
    <text>This morning’s photographs, still wet.</text>
    <average price="2">
      <rule>
        <effect kind="ground-attack" amount="1" if="at-target"/>
      </rule>
    </average>
    <veteran price="3">
      <rule>
        <effect kind="ground-attack" amount="1"/>
      </rule>
    </veteran>
  </asset>
  <asset id="picket-ship" name="Radar Picket" origin="sortie" picture="gci">
    <text>A trawler with too many aerials calls out each contact as it passes.</text>
    <average price="2">
      <rule>
        <effect kind="intercept" amount="1"/>
      </rule>
    </average>
    <veteran price="4">
      <rule>
        <effect kind="intercept" amount="1"/>
        <effect kind="air-attack" amount="1" if="at-bandit"/>
      </rule>
    </veteran>
  </asset>
</pack>
