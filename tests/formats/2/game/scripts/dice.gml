// A whole number from argument0 to argument1.
return argument0 + floor(random(argument1 - argument0 + 1));
