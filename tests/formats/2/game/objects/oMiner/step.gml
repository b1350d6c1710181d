way = keyboard_check(vk_right) - keyboard_check(vk_left);
if (not place_meeting(x + 2 * way, y, oRock)) x += 2 * way;
