<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- D3A -->
  <pilot id="ishikawa" name="Ishikawa" origin="rulebook" aircraft="d3a">
    <text>An eager newcomer who sketches every dive in a notebook and gets better with each.</text>
    <level xp="2">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="morita" name="Morita" origin="rulebook" aircraft="d3a">
    <text>The air group’s bombing champion, who can hit a turning destroyer.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="0"/>
      <shaken max-stress="4" air="-4" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="5" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-1" ground="1"/>
      <shaken max-stress="7" air="-3" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="tokaji" name="Tokaji" origin="rulebook" aircraft="d3a">
    <text>A rice farmer who takes flak as he takes bad weather.</text>
    <level xp="5">
      <okay max-stress="4" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="-1" ground="-1"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="-1" ground="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="10" air="-2" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" air="0" ground="1" aggression="0"/>
      <shaken max-stress="11" air="-1" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="13" air="-1" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="kondo" name="Kondo" origin="rulebook" aircraft="d3a">
    <text>He releases lower than anyone, and has brought home splinters to prove it.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="-1" aggression="0"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-1" ground="-1" aggression="0"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-1" ground="0" aggression="1"/>
      <shaken max-stress="7" air="-3" ground="-2" aggression="0"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="1"/>
      <shaken max-stress="8" air="-3" ground="-1" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="2"/>
      <shaken max-stress="9" air="-2" ground="-1" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="2"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="1"/>
    </level>
  </pilot>
  <pilot id="aoyama" name="Aoyama" origin="sortie" aircraft="d3a">
    <text>He tips into his dive before the gunners have found the range.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="4" fast="true" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" fast="true" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" fast="true" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="shimada" name="Shimada" origin="sortie" aircraft="d3a">
    <text>A priest’s son who is at his best when the odds are worst.</text>
    <level xp="5" spirit="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" spirit="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="2">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="wakita" name="Wakita" origin="sortie" aircraft="d3a">
    <text>A washed-out fighter pilot, cool under attack and hard to shoot down.</text>
    <level xp="5" cool="1">
      <okay max-stress="2" air="0" ground="-1"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="3" air="1" ground="-1"/>
      <shaken max-stress="5" air="-1" ground="-3"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="4" air="1" ground="0"/>
      <shaken max-stress="7" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="5" air="1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="6" air="2" ground="1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="7" fast="true" air="2" ground="2" aggression="1"/>
      <shaken max-stress="11" air="0" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="enomoto" name="Enomoto" origin="sortie" aircraft="d3a">
    <text>A sharp-eyed perfectionist who bombs superbly and frets over every miss.</text>
    <level xp="5" awareness="1">
      <okay max-stress="1" air="-2" ground="0"/>
      <shaken max-stress="3" air="-4" ground="-2"/>
    </level>
    <level xp="6" awareness="1">
      <okay max-stress="2" air="-1" ground="0"/>
      <shaken max-stress="4" air="-3" ground="-2"/>
    </level>
    <level xp="8" awareness="1">
      <okay max-stress="3" air="-1" ground="1"/>
      <shaken max-stress="6" air="-3" ground="-1"/>
    </level>
    <level xp="11" awareness="2" cool="1">
      <okay max-stress="4" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="7" air="-3" ground="0"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="5" air="0" ground="2" aggression="0"/>
      <shaken max-stress="8" air="-2" ground="0"/>
    </level>
    <level awareness="3" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>

  <!-- B5N -->
  <pilot id="harada" name="Harada" origin="rulebook" aircraft="b5n">
    <text>A ferry captain’s son who holds his run dead level whatever is coming at him.</text>
    <level xp="5" cool="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="nomura" name="Nomura" origin="rulebook" aircraft="b5n">
    <text>A torpedo instructor who judges a ship’s speed by its wake.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="0"/>
      <shaken max-stress="4" air="-4" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="5" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-1" ground="1"/>
      <shaken max-stress="7" air="-3" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="naito" name="Naito" origin="rulebook" aircraft="b5n">
    <text>A navigator turned pilot, who is lined up while the others are still searching.</text>
    <level xp="5" awareness="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" awareness="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" awareness="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" awareness="2" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="3" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="kishi" name="Kishi" origin="sortie" aircraft="b5n">
    <text>He has sworn to put his torpedo home, whatever it costs.</text>
    <level xp="5" spirit="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" spirit="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="2">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="murase" name="Murase" origin="sortie" aircraft="b5n">
    <text>A daring ensign who drops at close range and learns from every run.</text>
    <level xp="2">
      <okay max-stress="2" air="-2" ground="-1" aggression="0"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="-1" ground="-1" aggression="0"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="4" air="-1" ground="0" aggression="1"/>
      <shaken max-stress="7" air="-3" ground="-2" aggression="0"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="1"/>
      <shaken max-stress="8" air="-3" ground="-1" aggression="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="2"/>
      <shaken max-stress="9" air="-2" ground="-1" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="2"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="1"/>
    </level>
  </pilot>
  <pilot id="tamura" name="Tamura" origin="sortie" aircraft="b5n">
    <text>A tireless old hand from the China war, who never asks for a day off.</text>
    <level xp="5">
      <okay max-stress="4" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="-1" ground="-1"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="-1" ground="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="10" air="-2" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" air="0" ground="1" aggression="0"/>
      <shaken max-stress="11" air="-1" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="13" air="-1" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="yoshino" name="Yoshino" origin="sortie" aircraft="b5n">
    <text>He and his gunner grew up together, and fighters find them a hard pair to catch.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-1"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="1" ground="-1"/>
      <shaken max-stress="5" air="-1" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="0"/>
      <shaken max-stress="7" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="2" ground="1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="2" ground="2" aggression="1"/>
      <shaken max-stress="11" air="0" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="sakuma" name="Sakuma" origin="sortie" aircraft="b5n">
    <text>
      A gifted, restless flier who attacks first and accurately, and cannot sleep afterward.
    </text>
    <level xp="5">
      <okay max-stress="1" air="-2" ground="0"/>
      <shaken max-stress="3" air="-4" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="2" fast="true" air="-1" ground="0"/>
      <shaken max-stress="4" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="3" fast="true" air="-1" ground="1"/>
      <shaken max-stress="6" air="-3" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="4" fast="true" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="7" air="-3" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="0" ground="2" aggression="0"/>
      <shaken max-stress="8" fast="true" air="-2" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" fast="true" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>

  <!-- B6N -->
  <pilot id="inoue" name="Inoue" origin="sortie" aircraft="b6n">
    <text>One of the last prewar torpedo men, and still the most exact.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="0"/>
      <shaken max-stress="4" air="-4" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="5" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-1" ground="1"/>
      <shaken max-stress="7" air="-3" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="kitano" name="Kitano" origin="sortie" aircraft="b6n">
    <text>He uses all of the Jill’s speed to be in and out before the guns bear.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="4" fast="true" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" fast="true" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" fast="true" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="hayami" name="Hayami" origin="sortie" aircraft="b6n">
    <text>A fervent young reservist who makes up in will and study what he lacks in hours.</text>
    <level xp="2" spirit="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="3" spirit="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="5" spirit="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="7" cool="1" spirit="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1" spirit="2">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="oshima" name="Oshima" origin="sortie" aircraft="b6n">
    <text>A cautious father of three, whom nothing rattles or tires.</text>
    <level xp="5" cool="1">
      <okay max-stress="4" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="5" air="-1" ground="-1"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="6" air="-1" ground="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="7" air="-1" ground="1"/>
      <shaken max-stress="10" air="-2" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="8" air="0" ground="1"/>
      <shaken max-stress="11" air="-1" ground="0"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="9" fast="true" air="0" ground="2" aggression="0"/>
      <shaken max-stress="13" air="-1" ground="1"/>
    </level>
  </pilot>
  <pilot id="terada" name="Terada" origin="sortie" aircraft="b6n">
    <text>A bold scout pilot who finds the gap in the screen and goes straight through it.</text>
    <level xp="5" awareness="1">
      <okay max-stress="2" air="-2" ground="-1" aggression="0"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" awareness="1">
      <okay max-stress="3" air="-1" ground="-1" aggression="0"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" awareness="1">
      <okay max-stress="4" air="-1" ground="0" aggression="1"/>
      <shaken max-stress="7" air="-3" ground="-2" aggression="0"/>
    </level>
    <level xp="11" awareness="2" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="1"/>
      <shaken max-stress="8" air="-3" ground="-1" aggression="0"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="2"/>
      <shaken max-stress="9" air="-2" ground="-1" aggression="1"/>
    </level>
    <level awareness="3" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="2"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="1"/>
    </level>
  </pilot>

  <!-- G3M -->
  <pilot id="furukawa" name="Furukawa" origin="sortie" aircraft="g3m">
    <text>A former airline pilot who flies a bomb run as calmly as a mail route.</text>
    <level xp="5" cool="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="nishio" name="Nishio" origin="sortie" aircraft="g3m">
    <text>A patient level bomber who learned his aim over China.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="0"/>
      <shaken max-stress="4" air="-4" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="5" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-1" ground="1"/>
      <shaken max-stress="7" air="-3" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="adachi" name="Adachi" origin="sortie" aircraft="g3m">
    <text>A sturdy copilot, newly given his own crew and learning quickly.</text>
    <level xp="2">
      <okay max-stress="4" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="3">
      <okay max-stress="5" air="-1" ground="-1"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="6" air="-1" ground="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="7" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="10" air="-2" ground="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="0" ground="1" aggression="0"/>
      <shaken max-stress="11" air="-1" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="13" air="-1" ground="1" aggression="0"/>
    </level>
  </pilot>

  <!-- G4M -->
  <pilot id="kawabe" name="Kawabe" origin="sortie" aircraft="g4m">
    <text>A lead pilot whose aim is so sure that the whole formation drops with him.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="0"/>
      <shaken max-stress="4" air="-4" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="5" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-1" ground="1"/>
      <shaken max-stress="7" air="-3" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="sone" name="Sone" origin="sortie" aircraft="g4m">
    <text>He drills his gunners daily, and fighters have learned to keep their distance.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-1"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="1" ground="-1"/>
      <shaken max-stress="5" air="-1" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="0"/>
      <shaken max-stress="7" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="2" ground="1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="2" ground="2" aggression="1"/>
      <shaken max-stress="11" air="0" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="higuchi" name="Higuchi" origin="sortie" aircraft="g4m">
    <text>He knows how easily a Betty burns, and his resolve has never wavered.</text>
    <level xp="5" spirit="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" spirit="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="2">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="makino" name="Makino" origin="sortie" aircraft="g4m">
    <text>A night raider with keen eyes and a slow pulse.</text>
    <level xp="5" awareness="1" cool="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" awareness="2" cool="2">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="2" cool="2">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="3" cool="3" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="yasuda" name="Yasuda" origin="sortie" aircraft="g4m">
    <text>
      A hardy, reckless man who flies his big bomber at masthead height and never looks back.
    </text>
    <level xp="5">
      <okay max-stress="4" air="-3" ground="-1" aggression="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="-2" ground="-1" aggression="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="-2" ground="0" aggression="1"/>
      <shaken max-stress="9" air="-3" ground="-1" aggression="0"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" air="-2" ground="1" aggression="1"/>
      <shaken max-stress="10" air="-3" ground="0" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" air="-1" ground="1" aggression="2"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="-1" ground="2" aggression="2"/>
      <shaken max-stress="13" air="-2" ground="1" aggression="1"/>
    </level>
  </pilot>

  <!-- H8K -->
  <pilot id="ebina" name="Ebina" origin="sortie" aircraft="h8k">
    <text>A patrol captain for whom twenty hours aloft is an ordinary day.</text>
    <level xp="5" cool="1">
      <okay max-stress="4" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="5" air="-1" ground="-1"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="6" air="-1" ground="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="7" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="10" air="-2" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="8" air="0" ground="1" aggression="0"/>
      <shaken max-stress="11" air="-1" ground="0"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="9" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="13" air="-1" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="shiraishi" name="Shiraishi" origin="sortie" aircraft="h8k">
    <text>A whaler’s son who can spot a wake on the horizon.</text>
    <level xp="5" awareness="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" awareness="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" awareness="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" awareness="2" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="3" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
</pack>
