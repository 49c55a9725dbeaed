//! Written by `tune weights`: see `docs/tuning.md`.

use super::catalogue::PAIRS;

/// For each two patterns that cross: two scores, then two ranks. The first of each is for
/// the side to move.
#[rustfmt::skip]
pub const WEIGHTS: [[i16; 4]; PAIRS] = [
    [    0,     0,  -35,  -27], // Nothing, Nothing
    [  -16,   -17,  -36,  -27], // One, Nothing
    [   30,    23,  -35,  -26], // One, One
    [   -1,    -3,  -34,  -25], // OpenOne, Nothing
    [    0,     1,  -27,  -20], // OpenOne, One
    [   -1,    -3,  -30,  -27], // OpenOne, OpenOne
    [   10,     9,  -31,  -23], // Two, Nothing
    [  -14,    -2,  -30,  -24], // Two, One
    [    4,    -2,  -33,  -31], // Two, OpenOne
    [   -9,   -10,  -27,  -30], // Two, Two
    [   46,    36,  -26,  -17], // OpenTwo, Nothing
    [    6,    16,  -25,  -18], // OpenTwo, One
    [   27,    17,  -23,  -22], // OpenTwo, OpenOne
    [   23,    29,  -19,  -27], // OpenTwo, Two
    [   77,    26,   -9,  -22], // OpenTwo, OpenTwo
    [   35,    17,  -21,  -13], // WideTwo, Nothing
    [   22,   -13,  -18,  -13], // WideTwo, One
    [   47,    42,   -9,  -15], // WideTwo, OpenOne
    [   48,    49,  -11,  -19], // WideTwo, Two
    [  105,   113,   -2,  -11], // WideTwo, OpenTwo
    [  249,   237,    3,   -5], // WideTwo, WideTwo
    [   25,    22,  -21,  -17], // Three, Nothing
    [   59,    58,  -19,  -14], // Three, One
    [   64,    50,   -9,  -13], // Three, OpenOne
    [   74,    66,  -10,  -19], // Three, Two
    [  149,   121,    0,  -12], // Three, OpenTwo
    [  241,   218,    8,   -1], // Three, WideTwo
    [  229,   183,    6,   -2], // Three, Three
    [  214,   166,   -9,   -2], // OpenThree, Nothing
    [  192,   120,  -12,   -5], // OpenThree, One
    [  220,   200,    3,    5], // OpenThree, OpenOne
    [  203,   228,    5,    4], // OpenThree, Two
    [  345,   307,   28,   11], // OpenThree, OpenTwo
    [  466,   433,   32,   19], // OpenThree, WideTwo
    [  488,   411,   21,   20], // OpenThree, Three
    [ 1280,   794,  108,   41], // OpenThree, OpenThree
    [  167,    43,    4,    6], // WideThree, Nothing
    [   93,   -80,    2,    4], // WideThree, One
    [  236,   207,   25,   25], // WideThree, OpenOne
    [  325,   310,   19,   20], // WideThree, Two
    [  431,   436,   37,   27], // WideThree, OpenTwo
    [  828,   692,   34,   31], // WideThree, WideTwo
    [  649,   477,   30,   29], // WideThree, Three
    [  710,   498,   90,   32], // WideThree, OpenThree
    [  656,   566,   75,   21], // WideThree, WideThree
    [  204,   198,    4,    2], // Four, Nothing
    [  236,   257,   -7,   -1], // Four, One
    [  394,   344,   11,   20], // Four, OpenOne
    [  496,   464,    9,   22], // Four, Two
    [ 1051,   852,   29,   32], // Four, OpenTwo
    [ 1297,   958,   31,   39], // Four, WideTwo
    [ 1440,   925,   33,   36], // Four, Three
    [ 9065,  2508,  195,   77], // Four, OpenThree
    [ 6973,  2432,  153,   55], // Four, WideThree
    [ 5025,  1865,  189,   58], // Four, Four
    [ 6271,   941,  120,   38], // OpenFour, Nothing
    [ 4524,   668,  116,   27], // OpenFour, One
    [ 4090,   784,  107,   59], // OpenFour, OpenOne
    [ 5003,  1227,  152,   64], // OpenFour, Two
    [ 2999,  1289,  182,   66], // OpenFour, OpenTwo
    [ 3487,  1471,  188,   66], // OpenFour, WideTwo
    [ 3288,  1330,  191,   63], // OpenFour, Three
    [  518,    67,   93,   34], // OpenFour, OpenThree
    [  988,   120,   46,   13], // OpenFour, WideThree
    [  161, -1597,   -1,   18], // OpenFour, Four
    [    0,   -33,    0,  -14], // OpenFour, OpenFour
];
