"""EuLabRPG, by Antonio Scicchitano: three dice, five pools, Quirks, Skills and Conditions."""
