// Package saves has what the packages under it share, and sets out how they keep a player's games.
//
// # What must hold
//
// A data folder is never ours alone. A second window or a command may have it open, and a sync tool may replace
// any file at any time, late, twice or out of order, without taking our lock. The app may be killed between any
// two writes. Through all of that, no move that was reported saved may be lost, and two machines that have the
// same files must come to show the same games.
//
// # A file is replaced only by one that has all its moves
//
// Each game is one record. Before every write, its journal looks whether the file is still the one that it left.
// If it is not, the two copies are compared, and so are a conflict copy, a spare, an import and a game in a backup
// with the record that they belong to. There are three outcomes:
//
//   - Ours is ahead. The other has nothing to lose, and is written over.
//   - Ours is behind. It is dropped, and the window takes up the game from the file.
//   - They have parted: each has moves that the other lacks. Both are kept. The copy under the record's name keeps
//     that name, and the other gets an ID from the move at which they part. Every machine works out the same ID,
//     so a fork is made once however often it is met.
//
// The moves alone cannot decide this. A player who undoes ten moves and goes another way has given up the first
// line, while a player who went two ways on two machines has given up neither. So a record also has a history of
// its sittings, each with a random name and a count of edits. A copy whose history goes on from the other's is
// ahead, whatever its moves. Only if neither history leads to the other do the moves decide. A salvaged record gets
// a new history, so that it never passes for a later form of the whole one.
//
// The times of the moves decide nothing. When a copy is joined to a record, the one that is kept takes those that
// only the other has.
//
// Writers take the folder's lock, and readers take none. A reader that has to change a file, to repair it for
// example, takes the lock afterwards and goes ahead only if the file is still exactly what it read.
//
// Sync tools keep a conflict copy of what they replace, but cp and rsync do not. Against those, the latest games
// each have a spare, which is named after its sitting so that no other copy can land on it.
//
// # The index is only a hint
//
// The index names the game that each slot has in play, and its best score, so that a start need not read every
// record. Two machines write it all the time, and either may win. So all that matters in it can be worked out again
// from the records, and a survey in the background corrects it. Records are written before the index that names
// them and are deleted after it, so that a kill in between leaves nothing dangling.
//
// A best rises only when a replay proves it. It falls only when every record is at hand and sound, since otherwise
// the game that set it may be the one that is missing.
//
// # Which game a slot reopens
//
// It is the game that the player played or chose last, on whichever machine. A record says when it was played, and
// the index says when its game was chosen, as by New game or by an undo into the game before. Four things bend that
// rule:
//
//   - A game that was played two ways counts as one, and the line that scored more stands for it. The other line is
//     reopened only if the player has chosen it, or gone on with it, since both were known.
//   - A deal with no move never displaces a game. It may only be what a new machine dealt before the real games came.
//   - A time that has not come yet is from a wrong clock, here or there. Such a game counts as played when it was
//     first seen, and gives way to any game whose time can be believed. The index remembers that time, so that the
//     game does not win again when it does come.
//   - A game that a command has begun is on offer. It stays the slot's game until a window has taken it up, even if
//     that window is in the middle of another.
//
// An open window is more careful than a start. Apart from an offer, it never leaves a game that has unsaved moves,
// and changes games only when it gets the focus or its player has rested.
//
// # What is kept beside the records
//
// Progress in Learn is a set that only grows. It is the union of its files, and no file is written twice. So any
// copies can be joined, and none conflicts. A save writes what is new in two files, so that damage to one loses
// nothing. To keep them few, it takes the small files along, and deletes those once both new ones are written. As a
// file gives way only to a newer one that has all its answers, two machines can never each delete the last copy.
//
// A mark that a game is the player's own is a file that is there or not. A review can be made again, so of two copies
// the better is simply kept.
//
// A backup is merged as if a sync tool had brought its files. So it sets nothing back, and a merge that has failed
// is completed by running it again.
//
// # The tests that hold this up
//
// Both are in package store. One plays a scripted evening with a fault at every call to the disk in turn. In the
// other, two scripted machines play while a model of a sync tool delivers their files.
package saves
