crosses = noughts = 0
level = input("1 Easy, 2 Hard: ")
order = (4, 0, 2, 6, 8, 1, 3, 5, 7) if level == "2" else range(9)
while crosses | noughts != 0b111111111:
    for row in (0, 1, 2), (3, 4, 5), (6, 7, 8):
        print("|".join("X" if crosses >> i & 1 else "O" if noughts >> i & 1 else " " for i in row))
    row, column = input("Row and column: ").split()
    bit = 1 << 3 * int(row) + int(column) - 4
    if not (crosses | noughts) & bit:
        crosses |= bit
        noughts |= next((1 << i for i in order if not (crosses | noughts) >> i & 1), 0)
