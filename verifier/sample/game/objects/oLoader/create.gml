// The file has 6 rows of 20 tiles, and then what the purse holds.
file = file_text_open_read("level.txt");
for (row = 0; row < 6; row += 1)
{
    text = file_text_read_string(file);
    file_text_readln(file);
    for (column = 0; column < 20; column += 1)
    {
        code = string_char_at(text, column + 1);
        if (code == "#") instance_create(16 * column, 16 * row, oRock);
        if (code == "@") instance_create(16 * column, 16 * row, oMiner);
        if (code == "o") instance_create(16 * column, 16 * row, oCoin);
        if (code == "L") instance_create(16 * column, 16 * row, oLever);
        if (code == "G") instance_create(16 * column, 16 * row, oGate);
        if (code == "C") instance_create(16 * column, 16 * row, oChest);
    }
}
global.purse = real(file_text_read_string(file));
file_text_close(file);
