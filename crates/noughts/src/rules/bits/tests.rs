use super::Bits;

fn members<const N: usize>(set: Bits<N>) -> Vec<usize> {
    set.into_iter().collect()
}

#[test]
fn sets_span_their_words() {
    let (a, b) = (Bits::<3>::from_iter([1, 65, 130]), Bits::from_iter([65, 66]));
    assert_eq!(
        [members(a & b), members(a | b), members(a - b)],
        [&[65][..], &[1, 65, 66, 130], &[1, 130]]
    );
    assert_eq!((a.len(), b.first(), members(a.narrow::<2>())), (3, Some(65), vec![1, 65]));
    assert_eq!(members(Bits::<3>::below(66)), Vec::from_iter(0..66));
}

#[test]
fn removing_members_leaves_one_and_then_none() {
    let mut set = Bits::<2>::from_iter([3, 67]);
    assert!(set.has_many() && !set.is_empty());
    set.remove(67);
    assert!(!set.has_many() && set.contains(3));
    set.remove(3);
    assert!(set.is_empty() && set.first().is_none());
}
