if (file_exists("level.txt")) room_goto(rLevel);
