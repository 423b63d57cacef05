//! The few operations that the counting kernel needs of a CPU.

/// Operations on [`Lanes::WIDTH`] 32-bit words at once.
///
/// A value of an implementing type is proof that the CPU has the instructions.
pub trait Lanes: Copy {
    const WIDTH: usize;
    type Words: Copy;
    /// Some of the lanes.
    type Selection: Copy;

    fn splat(self, word: u32) -> Self::Words;
    /// The first `WIDTH` words of `source`.
    fn load(self, source: &[u32]) -> Self::Words;
    fn or(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// The bits of `a` that are not in `b`.
    fn without(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn decrement(self, a: Self::Words) -> Self::Words;
    /// Words that are 0 exactly where `a` or `b` is.
    fn both(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// `a` where `b` is 0, and 0 elsewhere.
    fn unless(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// The lanes of `by` are equal, and below 32.
    fn shift_left(self, a: Self::Words, by: Self::Words) -> Self::Words;
    fn shift_right(self, a: Self::Words, by: Self::Words) -> Self::Words;
    /// The lanes that are not 0, and their number.
    fn nonzero(self, a: Self::Words) -> (Self::Selection, usize);
    /// Writes the selected lanes to the front of `target`, and anything at all to the rest of its
    /// first `WIDTH` words.
    fn compress(self, a: Self::Words, selection: Self::Selection, target: &mut [u32]);
}
