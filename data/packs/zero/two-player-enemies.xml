<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- Guns -->
  <site id="7-7mm" name="7.7 mm" origin="sortie" numbers="6 9 12" altitudes="low">
    <text>A rifle-caliber machine gun, more alarming than deadly.</text>
  </site>
  <site id="13mm" name="13 mm" origin="sortie" numbers="5 8 11" altitudes="low">
    <text>A heavy machine gun, often mounted in pairs.</text>
  </site>
  <site id="25mm" name="25 mm" origin="sortie" numbers="5 8 10" altitudes="high low">
    <text>The Navy’s standard automatic gun, ashore and afloat.</text>
  </site>
  <site id="75mm" name="75 mm" origin="sortie" numbers="6 9 11" range="1" altitudes="high low">
    <text>A heavy gun that reaches into the neighboring areas.</text>
  </site>
  <site id="127mm" name="127 mm" origin="sortie" numbers="5 8 11" range="1" altitudes="high low">
    <text>A warship’s main anti-aircraft gun, which fills the sky with bursts.</text>
  </site>

  <!-- A6M2 Zero -->
  <fighter id="a6m2" name="A6M2 Zero" origin="sortie" picture="a6m2">
    <text>Agile, far-ranging and armed with cannon, at the price of having no armor at all.</text>
  </fighter>
  <bandit id="a6m2-newbie" name="A6M2" origin="sortie" fighter="a6m2" rank="newbie" air="-2"
          numbers="5 7 10"/>
  <bandit id="a6m2-green" name="A6M2" origin="sortie" fighter="a6m2" rank="green" air="0"
          numbers="5 7 10"/>
  <bandit id="a6m2-average" name="A6M2" origin="sortie" fighter="a6m2" rank="average" air="1"
          numbers="5 7 10"/>
  <bandit id="a6m2-veteran" name="A6M2" origin="sortie" fighter="a6m2" rank="veteran" air="2"
          numbers="5 7 10"/>
  <bandit id="a6m2-legendary" name="A6M2" origin="sortie" fighter="a6m2" rank="legendary" air="3"
          numbers="5 7 10"/>

  <!-- A6M5 Zeke -->
  <fighter id="a6m5" name="A6M5 Zeke" origin="sortie" picture="a6m5">
    <text>
      A sturdier Zero that dives faster and can carry a real bomb, but turns a little wider.
    </text>
  </fighter>
  <bandit id="a6m5-newbie" name="A6M5" origin="sortie" fighter="a6m5" rank="newbie" air="-2"
          numbers="4 7 10"/>
  <bandit id="a6m5-green" name="A6M5" origin="sortie" fighter="a6m5" rank="green" air="-1"
          numbers="4 7 10"/>
  <bandit id="a6m5-average" name="A6M5" origin="sortie" fighter="a6m5" rank="average" air="1"
          numbers="4 7 10"/>
  <bandit id="a6m5-veteran" name="A6M5" origin="sortie" fighter="a6m5" rank="veteran" air="2"
          numbers="4 7 10"/>
  <bandit id="a6m5-legendary" name="A6M5" origin="sortie" fighter="a6m5" rank="legendary" air="3"
          numbers="4 7 10"/>

  <!-- Ki-43 Oscar -->
  <fighter id="ki-43" name="Ki-43 Oscar" origin="sortie" picture="ki-43">
    <text>The Army’s workhorse, even nimbler than the Zero but with only two machine guns.</text>
  </fighter>
  <bandit id="ki-43-newbie" name="Ki-43" origin="sortie" fighter="ki-43" rank="newbie" air="-1"
          numbers="5 8 11"/>
  <bandit id="ki-43-green" name="Ki-43" origin="sortie" fighter="ki-43" rank="green" air="0"
          numbers="5 8 11"/>
  <bandit id="ki-43-average" name="Ki-43" origin="sortie" fighter="ki-43" rank="average" air="1"
          numbers="5 8 11"/>
  <bandit id="ki-43-veteran" name="Ki-43" origin="sortie" fighter="ki-43" rank="veteran" air="2"
          numbers="5 8 11"/>
  <bandit id="ki-43-legendary" name="Ki-43" origin="sortie" fighter="ki-43" rank="legendary" air="3"
          numbers="5 8 11"/>

  <!-- Bombers -->
  <bomber id="d3a" name="D3A" origin="sortie" picture="d3a" altitude="high" air="1"
          numbers="7 9 10 12" mount="gunner">
    <text>An accurate dive bomber, agile enough to dodge a fighter once its bombs are gone.</text>
  </bomber>
  <bomber id="b5n" name="B5N" origin="sortie" picture="b5n" altitude="low" air="0"
          numbers="7 9 10 12" mount="gunner">
    <text>The carriers’ heavy hitter, with a torpedo at wave height or bombs from high above.</text>
  </bomber>
  <bomber id="b6n" name="B6N" origin="sortie" picture="b6n" altitude="low" air="1"
          numbers="6 8 10 12" mount="gunner">
    <text>The Kate’s faster successor, with a second gun to guard its belly.</text>
  </bomber>
  <bomber id="g4m" name="G4M" origin="sortie" picture="g4m" altitude="high" air="0"
          numbers="5 8 9 11" mount="turret">
    <text>A long-range bomber with a cannon in its tail and unprotected fuel in its wings.</text>
  </bomber>
  <bomber id="h8k" name="H8K" origin="sortie" picture="h8k" altitude="low" air="2"
          numbers="4 7 9 11" mount="turret">
    <text>A huge, armored flying boat that bristles with cannon.</text>
  </bomber>

  <!-- The cup of 1942 -->
  <counter id="allied-1942-7-7mm-a6m2-newbie" name="7.7 mm / Newbie A6M2" origin="sortie"
           side="allies" year="1942" site="7-7mm" bandit="a6m2-newbie" copies="1"/>
  <counter id="allied-1942-13mm-a6m2-green" name="13 mm / Green A6M2" origin="sortie" side="allies"
           year="1942" site="13mm" bandit="a6m2-green" copies="3"/>
  <counter id="allied-1942-25mm-a6m2-average" name="25 mm / Average A6M2" origin="sortie"
           side="allies" year="1942" site="25mm" bandit="a6m2-average" copies="4"/>
  <counter id="allied-1942-no-site-a6m2-veteran" name="No Site / Veteran A6M2" origin="sortie"
           side="allies" year="1942" bandit="a6m2-veteran" copies="3"/>
  <counter id="allied-1942-75mm-a6m2-legendary" name="75 mm / Legendary A6M2" origin="sortie"
           side="allies" year="1942" site="75mm" bandit="a6m2-legendary" copies="1"/>
  <counter id="allied-1942-7-7mm-no-bandit" name="7.7 mm / No Bandit" origin="sortie" side="allies"
           year="1942" site="7-7mm" copies="2"/>
  <counter id="allied-1942-25mm-no-bandit" name="25 mm / No Bandit" origin="sortie" side="allies"
           year="1942" site="25mm" copies="1"/>
  <counter id="allied-1942-75mm-no-bandit" name="75 mm / No Bandit" origin="sortie" side="allies"
           year="1942" site="75mm" copies="2"/>
  <counter id="allied-1942-indicator-no-bandit" name="Special Site / No Bandit" origin="sortie"
           side="allies" year="1942" indicator="true" copies="2"/>
  <counter id="allied-1942-no-site-no-bandit" name="No Site / No Bandit" origin="sortie"
           side="allies" year="1942" copies="1"/>

  <!-- The cup of 1943 -->
  <counter id="allied-1943-7-7mm-a6m2-newbie" name="7.7 mm / Newbie A6M2" origin="sortie"
           side="allies" year="1943" site="7-7mm" bandit="a6m2-newbie" copies="1"/>
  <counter id="allied-1943-13mm-a6m2-green" name="13 mm / Green A6M2" origin="sortie" side="allies"
           year="1943" site="13mm" bandit="a6m2-green" copies="2"/>
  <counter id="allied-1943-25mm-a6m2-average" name="25 mm / Average A6M2" origin="sortie"
           side="allies" year="1943" site="25mm" bandit="a6m2-average" copies="2"/>
  <counter id="allied-1943-no-site-a6m2-veteran" name="No Site / Veteran A6M2" origin="sortie"
           side="allies" year="1943" bandit="a6m2-veteran" copies="1"/>
  <counter id="allied-1943-25mm-a6m5-newbie" name="25 mm / Newbie A6M5" origin="sortie"
           side="allies" year="1943" site="25mm" bandit="a6m5-newbie" copies="1"/>
  <counter id="allied-1943-13mm-a6m5-green" name="13 mm / Green A6M5" origin="sortie" side="allies"
           year="1943" site="13mm" bandit="a6m5-green" copies="2"/>
  <counter id="allied-1943-75mm-a6m5-average" name="75 mm / Average A6M5" origin="sortie"
           side="allies" year="1943" site="75mm" bandit="a6m5-average" copies="3"/>
  <counter id="allied-1943-no-site-a6m5-veteran" name="No Site / Veteran A6M5" origin="sortie"
           side="allies" year="1943" bandit="a6m5-veteran" copies="2"/>
  <counter id="allied-1943-25mm-a6m5-legendary" name="25 mm / Legendary A6M5" origin="sortie"
           side="allies" year="1943" site="25mm" bandit="a6m5-legendary" copies="1"/>
  <counter id="allied-1943-7-7mm-ki-43-newbie" name="7.7 mm / Newbie Ki-43" origin="sortie"
           side="allies" year="1943" site="7-7mm" bandit="ki-43-newbie" copies="1"/>
  <counter id="allied-1943-no-site-ki-43-green" name="No Site / Green Ki-43" origin="sortie"
           side="allies" year="1943" bandit="ki-43-green" copies="1"/>
  <counter id="allied-1943-25mm-ki-43-average" name="25 mm / Average Ki-43" origin="sortie"
           side="allies" year="1943" site="25mm" bandit="ki-43-average" copies="1"/>
  <counter id="allied-1943-13mm-ki-43-veteran" name="13 mm / Veteran Ki-43" origin="sortie"
           side="allies" year="1943" site="13mm" bandit="ki-43-veteran" copies="1"/>
  <counter id="allied-1943-no-site-ki-43-legendary" name="No Site / Legendary Ki-43" origin="sortie"
           side="allies" year="1943" bandit="ki-43-legendary" copies="1"/>
  <counter id="allied-1943-7-7mm-no-bandit" name="7.7 mm / No Bandit" origin="sortie" side="allies"
           year="1943" site="7-7mm" copies="1"/>
  <counter id="allied-1943-25mm-no-bandit" name="25 mm / No Bandit" origin="sortie" side="allies"
           year="1943" site="25mm" copies="1"/>
  <counter id="allied-1943-75mm-no-bandit" name="75 mm / No Bandit" origin="sortie" side="allies"
           year="1943" site="75mm" copies="2"/>
  <counter id="allied-1943-127mm-no-bandit" name="127 mm / No Bandit" origin="sortie" side="allies"
           year="1943" site="127mm" copies="1"/>
  <counter id="allied-1943-indicator-no-bandit" name="Special Site / No Bandit" origin="sortie"
           side="allies" year="1943" indicator="true" copies="3"/>
  <counter id="allied-1943-no-site-no-bandit" name="No Site / No Bandit" origin="sortie"
           side="allies" year="1943" copies="2"/>

  <!-- The cup of 1944 -->
  <counter id="allied-1944-7-7mm-a6m2-newbie" name="7.7 mm / Newbie A6M2" origin="sortie"
           side="allies" year="1944" site="7-7mm" bandit="a6m2-newbie" copies="2"/>
  <counter id="allied-1944-13mm-a6m2-green" name="13 mm / Green A6M2" origin="sortie" side="allies"
           year="1944" site="13mm" bandit="a6m2-green" copies="2"/>
  <counter id="allied-1944-25mm-a6m2-average" name="25 mm / Average A6M2" origin="sortie"
           side="allies" year="1944" site="25mm" bandit="a6m2-average" copies="1"/>
  <counter id="allied-1944-25mm-a6m5-newbie" name="25 mm / Newbie A6M5" origin="sortie"
           side="allies" year="1944" site="25mm" bandit="a6m5-newbie" copies="4"/>
  <counter id="allied-1944-13mm-a6m5-green" name="13 mm / Green A6M5" origin="sortie" side="allies"
           year="1944" site="13mm" bandit="a6m5-green" copies="4"/>
  <counter id="allied-1944-75mm-a6m5-average" name="75 mm / Average A6M5" origin="sortie"
           side="allies" year="1944" site="75mm" bandit="a6m5-average" copies="3"/>
  <counter id="allied-1944-no-site-a6m5-veteran" name="No Site / Veteran A6M5" origin="sortie"
           side="allies" year="1944" bandit="a6m5-veteran" copies="2"/>
  <counter id="allied-1944-25mm-a6m5-legendary" name="25 mm / Legendary A6M5" origin="sortie"
           side="allies" year="1944" site="25mm" bandit="a6m5-legendary" copies="1"/>
  <counter id="allied-1944-7-7mm-no-bandit" name="7.7 mm / No Bandit" origin="sortie" side="allies"
           year="1944" site="7-7mm" copies="1"/>
  <counter id="allied-1944-25mm-no-bandit" name="25 mm / No Bandit" origin="sortie" side="allies"
           year="1944" site="25mm" copies="2"/>
  <counter id="allied-1944-75mm-no-bandit" name="75 mm / No Bandit" origin="sortie" side="allies"
           year="1944" site="75mm" copies="1"/>
  <counter id="allied-1944-127mm-no-bandit" name="127 mm / No Bandit" origin="sortie" side="allies"
           year="1944" site="127mm" copies="1"/>
  <counter id="allied-1944-indicator-no-bandit" name="Special Site / No Bandit" origin="sortie"
           side="allies" year="1944" indicator="true" copies="3"/>
  <counter id="allied-1944-no-site-no-bandit" name="No Site / No Bandit" origin="sortie"
           side="allies" year="1944" copies="2"/>

  <!-- The naval cup: counters for every year, then the guns that 1944 adds -->
  <counter id="allied-naval-7-7mm" name="7.7 mm" origin="sortie" side="allies" naval="true"
           site="7-7mm" copies="2"/>
  <counter id="allied-naval-13mm" name="13 mm" origin="sortie" side="allies" naval="true"
           site="13mm" copies="5"/>
  <counter id="allied-naval-25mm" name="25 mm" origin="sortie" side="allies" naval="true"
           site="25mm" copies="6"/>
  <counter id="allied-naval-127mm" name="127 mm" origin="sortie" side="allies" naval="true"
           site="127mm" copies="4"/>
  <counter id="allied-naval-indicator" name="Special Site" origin="sortie" side="allies"
           naval="true" indicator="true" copies="2"/>
  <counter id="allied-naval-no-site" name="No Site" origin="sortie" side="allies" naval="true"
           copies="5"/>
  <counter id="allied-naval-1944-25mm" name="25 mm" origin="sortie" side="allies" naval="true"
           year="1944" site="25mm" copies="4"/>
</pack>
