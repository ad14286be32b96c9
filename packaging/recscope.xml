<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-recscope-study">
    <comment>RecScope study</comment>
    <comment xml:lang="zh_CN">RecScope 研究</comment>
    <sub-class-of type="application/toml"/>
    <icon name="recscope"/>
    <!-- The low weight leaves every other TOML file its own type. -->
    <glob pattern="*.toml" weight="40"/>
    <magic priority="80">
      <match type="string" value="format = " offset="0">
        <match type="string" value="\n[data]\n" offset="10:4000"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
