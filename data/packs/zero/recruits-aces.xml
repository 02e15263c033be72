<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <pilot id="kaneyoshi-muto" name="Muto" origin="sortie" aircraft="a5m">
    <text>
      Kaneyoshi Muto became an ace over China, and was killed over the Bungo Channel in July 1945.
    </text>
    <ace price="5 10 15">
      <level cool="1" spirit="1" skills="aerobat">
        <okay max-stress="6" fast="true" air="3" ground="-1" aggression="1"/>
        <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
      </level>
    </ace>
  </pilot>
  <pilot id="saburo-sakai" name="Sakai" origin="rulebook" aircraft="a6m2">
    <text>
      Badly wounded over Guadalcanal in 1942, Saburo Sakai still flew his Zero back to Rabaul.
    </text>
    <ace price="11 22 33">
      <level awareness="2" cool="2" spirit="2" skills="eagle-eyes deflection-shot">
        <okay max-stress="10" fast="true" air="5" ground="0" aggression="2"/>
        <shaken max-stress="14" fast="true" air="3" ground="-2" aggression="1"/>
      </level>
    </ace>
  </pilot>
  <pilot id="toshio-ota" name="Ota" origin="rulebook" aircraft="a6m2">
    <text>
      Toshio Ota flew beside Sakai in the Tainan Air Group, and fell over Guadalcanal in October
      1942.
    </text>
    <ace price="7 14 21">
      <level awareness="1" cool="1" spirit="1" skills="honorable">
        <okay max-stress="8" fast="true" air="4" ground="-1" aggression="1"/>
        <shaken max-stress="12" air="2" ground="-3" aggression="0"/>
      </level>
    </ace>
  </pilot>
  <pilot id="junichi-sasai" name="Sasai" origin="sortie" aircraft="a6m2">
    <text>
      Junichi Sasai led Sakai’s squadron until he was killed over Guadalcanal in August 1942.
    </text>
    <ace price="4 8 12">
      <level awareness="1" spirit="1">
        <okay max-stress="7" fast="true" air="3" ground="0" aggression="1"/>
        <shaken max-stress="11" air="1" ground="-2" aggression="0"/>
      </level>
    </ace>
  </pilot>
  <pilot id="hiroyoshi-nishizawa" name="Nishizawa" origin="sortie" aircraft="a6m5">
    <text>
      Hiroyoshi Nishizawa escorted a kamikaze attack in October 1944, and died the next day aboard
      a transport.
    </text>
    <ace price="10 20 30">
      <level awareness="2" cool="1" spirit="2" skills="aerobat point-blank">
        <okay max-stress="8" fast="true" air="5" ground="-1" aggression="2"/>
        <shaken max-stress="12" fast="true" air="3" ground="-3" aggression="1"/>
      </level>
    </ace>
  </pilot>
  <pilot id="tetsuzo-iwamoto" name="Iwamoto" origin="sortie" aircraft="a6m5">
    <text>
      Tetsuzo Iwamoto fought over China, the Coral Sea and Rabaul, and survived the war.
    </text>
    <ace price="8 16 24">
      <level awareness="2" cool="2" spirit="1" skills="slippery">
        <okay max-stress="9" fast="true" air="4" ground="0" aggression="1"/>
        <shaken max-stress="13" air="2" ground="-2" aggression="0"/>
      </level>
    </ace>
  </pilot>
  <pilot id="sadaaki-akamatsu" name="Akamatsu" origin="sortie" aircraft="j2m">
    <text>
      A veteran of the war in China, Sadaaki Akamatsu defended Japan with the 302nd Air Group.
    </text>
    <ace price="7 14 21">
      <level awareness="1" cool="2">
        <okay max-stress="9" fast="true" air="4" ground="-1" aggression="2"/>
        <shaken max-stress="13" air="2" ground="-3" aggression="1"/>
      </level>
    </ace>
  </pilot>
  <pilot id="shoichi-sugita" name="Sugita" origin="sortie" aircraft="n1kj">
    <text>
      Shoichi Sugita was an escort on Yamamoto’s last flight, and was killed at Kanoya in April
      1945.
    </text>
    <ace price="10 20 30">
      <level awareness="1" cool="1" spirit="1" skills="point-blank">
        <okay max-stress="8" fast="true" air="4" ground="0" aggression="2"/>
        <shaken max-stress="12" air="2" ground="-2" aggression="1"/>
      </level>
    </ace>
  </pilot>
  <pilot id="hiromichi-shinohara" name="Shinohara" origin="rulebook" aircraft="ki-27">
    <text>
      Hiromichi Shinohara was credited with 58 victories at Nomonhan, where he fell in August
      1939.
    </text>
    <ace price="6 12 18">
      <level awareness="1" cool="1" spirit="1" skills="deflection-shot">
        <okay max-stress="7" fast="true" air="5" ground="-1" aggression="2"/>
        <shaken max-stress="11" fast="true" air="3" ground="-3" aggression="1"/>
      </level>
    </ace>
  </pilot>
  <pilot id="tateo-kato" name="Kato" origin="sortie" aircraft="ki-43">
    <text>
      Tateo Kato led the 64th Sentai over Malaya and Burma until he was killed in May 1942.
    </text>
    <ace price="7 14 21">
      <level awareness="1" cool="2" spirit="2" skills="guardian">
        <okay max-stress="9" fast="true" air="3" ground="1" aggression="1"/>
        <shaken max-stress="13" air="1" ground="-1" aggression="0"/>
      </level>
    </ace>
  </pilot>
  <pilot id="satoru-anabuki" name="Anabuki" origin="sortie" aircraft="ki-43">
    <text>
      Satoru Anabuki flew with the 50th Sentai over the Philippines and Burma, and survived the
      war.
    </text>
    <ace price="5 10 15">
      <level awareness="1" spirit="1" skills="bomber-hunter">
        <okay max-stress="7" fast="true" air="4" ground="-1" aggression="2"/>
        <shaken max-stress="11" air="2" ground="-3" aggression="1"/>
      </level>
    </ace>
  </pilot>
  <pilot id="yasuhiko-kuroe" name="Kuroe" origin="sortie" aircraft="ki-44">
    <text>
      Yasuhiko Kuroe took one of the first Ki-44s into combat, and later flew with the 64th
      Sentai.
    </text>
    <ace price="6 12 18">
      <level awareness="1" cool="1" spirit="1">
        <okay max-stress="8" fast="true" air="4" ground="0" aggression="1"/>
        <shaken max-stress="12" air="2" ground="-2" aggression="0"/>
      </level>
    </ace>
  </pilot>
  <pilot id="teruhiko-kobayashi" name="Kobayashi" origin="sortie" aircraft="ki-61">
    <text>
      At 24, Teruhiko Kobayashi led the 244th Sentai against the B-29s over Tokyo.
    </text>
    <ace price="7 14 21">
      <level awareness="1" cool="1" spirit="2" skills="bomber-hunter">
        <okay max-stress="8" fast="true" air="3" ground="0" aggression="1"/>
        <shaken max-stress="12" air="1" ground="-2" aggression="0"/>
      </level>
    </ace>
  </pilot>
  <pilot id="yukiyoshi-wakamatsu" name="Wakamatsu" origin="sortie" aircraft="ki-84">
    <text>
      Yukiyoshi Wakamatsu fought over China with the 85th Sentai, and fell at Hankou in December
      1944.
    </text>
    <ace price="10 20 30">
      <level awareness="2" cool="1" spirit="1" skills="deflection-shot">
        <okay max-stress="8" fast="true" air="4" ground="0" aggression="1"/>
        <shaken max-stress="12" air="2" ground="-2" aggression="0"/>
      </level>
    </ace>
  </pilot>

  <event id="masters-lesson" name="The Master’s Lesson" origin="sortie" needs-ace="true">
    <target-bound title="A briefing by the ace">
      <effect kind="xp" amount="1" who="chosen"/>
    </target-bound>
    <over-target title="He shows how it is done">
      <effect kind="maneuver" amount="1"/>
    </over-target>
    <home-bound title="Every mistake is reviewed">
      <effect kind="xp" amount="1" who="random"/>
      <effect kind="stress" amount="1" who="random"/>
    </home-bound>
  </event>

  <event id="marked-man" name="Marked Man" origin="sortie" needs-ace="true">
    <target-bound title="The enemy knows who is coming">
      <effect kind="center-bandits" amount="1"/>
    </target-bound>
    <over-target title="They all want the ace">
      <effect kind="bandit-attack" amount="1"/>
    </over-target>
    <home-bound title="Hunted all the way home">
      <effect kind="stress" amount="1" who="chosen"/>
    </home-bound>
  </event>

  <event id="stars-by-daylight" name="Stars by Daylight" origin="sortie" needs-ace="true">
    <target-bound title="He sees them first">
      <effect kind="awareness" amount="1" who="chosen"/>
    </target-bound>
    <over-target title="A perfect bounce">
      <effect kind="air-attack" amount="2" if="first-turn"/>
    </over-target>
    <home-bound title="He leads the stragglers home">
      <effect kind="mission-stress" amount="-1"/>
    </home-bound>
  </event>

  <event id="front-page" name="Front Page" origin="sortie" needs-ace="true">
    <target-bound title="Reporters on the airfield">
      <effect kind="stress" amount="1" who="random"/>
    </target-bound>
    <over-target title="Everyone wants a victory">
      <effect kind="air-attack" amount="1"/>
      <effect kind="site-attack" amount="1"/>
    </over-target>
    <home-bound title="A hero for the newspapers">
      <effect kind="so" amount="2" if="target-destroyed"/>
    </home-bound>
  </event>

  <event id="rivalry" name="Rivalry" origin="sortie" needs-ace="true">
    <target-bound title="Racing to be first">
      <effect kind="maintenance" amount="1" who="random"/>
    </target-bound>
    <over-target title="Nobody covers the bombers">
      <effect kind="suppression" amount="-2"/>
    </over-target>
    <home-bound title="Loops over the enemy’s field">
      <effect kind="regain-spirit" who="chosen"/>
      <effect kind="stress" amount="1" who="random"/>
    </home-bound>
  </event>

  <event id="steady-hand" name="Steady Hand" origin="sortie" needs-ace="true">
    <target-bound title="Calm spreads through the flight">
      <effect kind="stress" amount="-1"/>
    </target-bound>
    <over-target title="No wingman is left alone">
      <effect kind="bandit-maneuver" amount="-1"/>
      <effect kind="suppression" amount="1"/>
    </over-target>
    <home-bound title="A gift from headquarters">
      <effect kind="sake" amount="1" if="target-destroyed"/>
    </home-bound>
  </event>
</pack>
