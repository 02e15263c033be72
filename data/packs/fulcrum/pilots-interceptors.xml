<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- Yak-28P -->
  <pilot id="lantern-361" name="Lantern 361" origin="sortie" aircraft="yak-28p">
    <text>Makar Ustinov has an operator behind him who never blinks.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="lantern-362" name="Lantern 362" origin="sortie" aircraft="yak-28p">
    <text>Arvo Kask has served five winters beyond the Arctic Circle.</text>
    <level xp="4">
      <okay max-stress="4" air="-1" ground="-3"/>
      <shaken max-stress="7" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-3"/>
      <shaken max-stress="9" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="1" ground="-2"/>
      <shaken max-stress="11" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="1" ground="-2"/>
      <shaken max-stress="13" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="2" ground="-2"/>
      <shaken max-stress="15" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="3" ground="-1"/>
      <shaken max-stress="18" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="lantern-363" name="Lantern 363" origin="sortie" aircraft="yak-28p">
    <text>Foma Lebedinsky rocks his wings so politely that intruders follow him home.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6" skills="shepherd">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="8" skills="shepherd">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="shepherd">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="shepherd">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2" skills="shepherd">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="lantern-364" name="Lantern 364" origin="sortie" aircraft="yak-28p">
    <text>Petya Ovchinnikov means to earn a posting somewhere with trees.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="lantern-365" name="Lantern 365" origin="sortie" aircraft="yak-28p">
    <text>Nazar Shevchuk lands in fog that grounds the crows.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="14" air="1" ground="-3"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="17" air="2" ground="-2"/>
    </level>
  </pilot>

  <!-- Su-15 -->
  <pilot id="wraith-381" name="Wraith 381" origin="sortie" aircraft="su-15">
    <text>Vitaly Kosarev sleeps in his pressure suit.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" fast="true" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" fast="true" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="wraith-382" name="Wraith 382" origin="rulebook" aircraft="su-15">
    <text>Anatoly Yudin can read a tail number by moonlight.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6" skills="shepherd">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="8" skills="shepherd">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="shepherd">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="shepherd">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2" skills="shepherd">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="wraith-383" name="Wraith 383" origin="sortie" aircraft="su-15">
    <text>Vyacheslav Rogov does exactly as he is told, and lies awake about it.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-3"/>
      <shaken max-stress="3" air="-2" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="5" air="-1" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-2"/>
      <shaken max-stress="9" air="0" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="-2"/>
      <shaken max-stress="11" air="1" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="-1"/>
      <shaken max-stress="14" air="2" ground="-3"/>
    </level>
  </pilot>
  <pilot id="wraith-384" name="Wraith 384" origin="sortie" aircraft="su-15">
    <text>Otar Beridze returns the Americans’ waves.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="wraith-385" name="Wraith 385" origin="sortie" aircraft="su-15">
    <text>Lyosha Sinitsyn is lost without the controller, for now.</text>
    <level xp="3">
      <okay max-stress="2" air="-2" ground="-3"/>
      <shaken max-stress="4" air="-4" ground="-5"/>
    </level>
    <level xp="4">
      <okay max-stress="3" air="-1" ground="-3"/>
      <shaken max-stress="6" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-2"/>
      <shaken max-stress="8" air="-2" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-2"/>
      <shaken max-stress="10" air="0" ground="-4"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="3" ground="-2"/>
      <shaken max-stress="12" air="1" ground="-4"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="4" ground="-1"/>
      <shaken max-stress="15" air="2" ground="-3"/>
    </level>
  </pilot>
  <pilot id="wraith-386" name="Wraith 386" origin="sortie" aircraft="su-15">
    <text>Spartak Avdeyev flies close enough to scratch their paint.</text>
    <level xp="4">
      <okay max-stress="1" fast="true" air="0" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-6"/>
    </level>
    <level xp="5">
      <okay max-stress="2" fast="true" air="0" ground="-3"/>
      <shaken max-stress="6" air="-3" ground="-6"/>
    </level>
    <level xp="7">
      <okay max-stress="4" fast="true" air="1" ground="-2"/>
      <shaken max-stress="8" air="-2" ground="-5"/>
    </level>
    <level xp="9" awareness="1">
      <okay max-stress="5" fast="true" air="2" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-5"/>
    </level>
    <level xp="12" awareness="1">
      <okay max-stress="7" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="-1" ground="-5"/>
    </level>
    <level awareness="2" cool="1">
      <okay max-stress="9" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="0" ground="-4"/>
    </level>
  </pilot>
  <pilot id="wraith-387" name="Wraith 387" origin="sortie" aircraft="su-15">
    <text>Yefim Kolesov takes other men’s night alerts.</text>
    <level xp="4">
      <okay max-stress="4" air="-1" ground="-3"/>
      <shaken max-stress="7" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-3"/>
      <shaken max-stress="9" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="1" ground="-2"/>
      <shaken max-stress="11" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="1" ground="-2"/>
      <shaken max-stress="13" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="2" ground="-2"/>
      <shaken max-stress="15" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="3" ground="-1"/>
      <shaken max-stress="18" air="1" ground="-3"/>
    </level>
  </pilot>

  <!-- MiG-25P -->
  <pilot id="comet-621" name="Comet 621" origin="sortie" aircraft="mig-25p">
    <text>Rostislav Bazhenov gets one chance at a closing speed of Mach 5.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6" skills="first-shot">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="8" skills="first-shot">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2" skills="first-shot">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="comet-622" name="Comet 622" origin="sortie" aircraft="mig-25p">
    <text>Ilgiz Safin has seen the sky turn black, and was not impressed.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="14" air="1" ground="-3"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="17" air="2" ground="-2"/>
    </level>
  </pilot>
  <pilot id="comet-623" name="Comet 623" origin="sortie" aircraft="mig-25p">
    <text>Valera Shmelyov treats the red line as advice.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" fast="true" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" fast="true" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="comet-624" name="Comet 624" origin="sortie" aircraft="mig-25p">
    <text>Gosha Antipov plots each failed intercept on the mess tablecloth.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="comet-625" name="Comet 625" origin="sortie" aircraft="mig-25p">
    <text>Naum Gurvich does the geometry in his head.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>

  <!-- MiG-25PD -->
  <pilot id="meteor-631" name="Meteor 631" origin="sortie" aircraft="mig-25pd">
    <text>Arseny Volodin has had a Blackbird in his sight, and thinks of little else.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-3"/>
      <shaken max-stress="3" air="-2" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="5" air="-1" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-2"/>
      <shaken max-stress="9" air="0" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="-2"/>
      <shaken max-stress="11" air="1" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="-1"/>
      <shaken max-stress="14" air="2" ground="-3"/>
    </level>
  </pilot>
  <pilot id="meteor-632" name="Meteor 632" origin="sortie" aircraft="mig-25pd">
    <text>Tikhon Zuyev grows tomatoes behind the alert shed.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="meteor-633" name="Meteor 633" origin="sortie" aircraft="mig-25pd">
    <text>Jonas Petrauskas can fly formation with anything, even in this.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6" skills="shepherd">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="8" skills="shepherd">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="shepherd">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="shepherd">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2" skills="shepherd">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="meteor-634" name="Meteor 634" origin="sortie" aircraft="mig-25pd">
    <text>Klim Fedoseyev does not notice the pressure suit.</text>
    <level xp="4">
      <okay max-stress="4" air="-1" ground="-3"/>
      <shaken max-stress="7" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-3"/>
      <shaken max-stress="9" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="1" ground="-2"/>
      <shaken max-stress="11" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="1" ground="-2"/>
      <shaken max-stress="13" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="2" ground="-2"/>
      <shaken max-stress="15" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="3" ground="-1"/>
      <shaken max-stress="18" air="1" ground="-3"/>
    </level>
  </pilot>

  <!-- MiG-31 -->
  <pilot id="spectre-601" name="Spectre 601" origin="rulebook" aircraft="mig-31">
    <text>Aleksandr Veresov and his operator direct the rest of the flight as well.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="spectre-602" name="Spectre 602" origin="sortie" aircraft="mig-31">
    <text>Ostap Lysenko has never seen any of his targets.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6" skills="first-shot">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="8" skills="first-shot">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2" skills="first-shot">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="spectre-603" name="Spectre 603" origin="sortie" aircraft="mig-31">
    <text>Vasily Ignatov checks the operator’s sums, and then his own.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-3"/>
      <shaken max-stress="3" air="-2" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="5" air="-1" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-2"/>
      <shaken max-stress="9" air="0" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="-2"/>
      <shaken max-stress="11" air="1" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="-1"/>
      <shaken max-stress="14" air="2" ground="-3"/>
    </level>
  </pilot>
  <pilot id="spectre-604" name="Spectre 604" origin="sortie" aircraft="mig-31">
    <text>Renat Valeyev crosses a time zone before his coffee is cold.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" fast="true" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" fast="true" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="spectre-605" name="Spectre 605" origin="rulebook" aircraft="mig-31">
    <text>Mitya Karpukhin is new to the escort business, and takes notes.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="spectre-606" name="Spectre 606" origin="sortie" aircraft="mig-31">
    <text>Innokenty Popov, from Yakutia, thinks four hours over pack ice a pleasant outing.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="14" air="1" ground="-3"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="17" air="2" ground="-2"/>
    </level>
  </pilot>
  <pilot id="spectre-607" name="Spectre 607" origin="sortie" aircraft="mig-31">
    <text>Gavril Sotnikov has spent his life waiting for the B-52s.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6" skills="bomber-killer">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="8" skills="bomber-killer">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="bomber-killer">
      <okay max-stress="6" fast="true" air="1" ground="-2"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="bomber-killer">
      <okay max-stress="8" fast="true" air="2" ground="-2"/>
      <shaken max-stress="12" air="0" ground="-4"/>
    </level>
    <level awareness="2" cool="2" skills="bomber-killer">
      <okay max-stress="10" fast="true" air="3" ground="-1"/>
      <shaken max-stress="15" air="1" ground="-3"/>
    </level>
  </pilot>
</pack>
