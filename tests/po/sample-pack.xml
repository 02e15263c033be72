<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <event id="tailwind" title="Tailwind" origin="sortie">
    <summary>
      Wind &amp; weather
      help today.
    </summary>
    <part id="outbound" name="Outbound">
      <effect kind="stress"><text>Remove 1 stress.</text></effect>
    </part>
    <note>Not for translation</note>
  </event>
  <pilot id="mori" name="Mōri" title="The &quot;Old Man&quot;"/>
</pack>
