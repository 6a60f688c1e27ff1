"""The random forests of Kode_Stylers (2020), over three kinds of counts."""
