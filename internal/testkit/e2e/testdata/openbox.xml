<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <!-- With no bindings it grabs no click. On a busy machine it would pass one on late, at the pointer's later place. -->
  <mouse/>
</openbox_config>
