use crate::{dealt, said, seeded::cases};
use proptest::prelude::*;
use recess::rules::jigsaw::{Jigsaw, Move, Picture, Refusal, TILES};
use recess::rules::{Game, OneMode, State};
use recess::ui::{games::jigsaw::words, words::clock_face};
use std::collections::HashSet;

fn laid(tiles: impl IntoIterator<Item = usize>) -> Jigsaw {
    let mut game: Jigsaw = dealt(OneMode, 0);
    tiles.into_iter().enumerate().for_each(|(cell, tile)| _ = game.play(Move::Place { tile, cell }).unwrap());
    game
}

#[test]
fn deals_are_shuffled_and_use_every_picture() {
    let mut pictures = HashSet::new();
    for seed in 0..500 {
        let game: Jigsaw = dealt(OneMode, seed);
        assert!((0..TILES).any(|place| game.in_tray(place) != Some(place)));
        pictures.insert(game.picture().name());
    }
    assert_eq!(pictures.len(), 6);
}

#[test]
fn every_picture_has_a_file_a_style_and_twelve_different_descriptions() {
    for picture in Picture::all() {
        let file = format!("public/art/pictures/{}.svg", picture.name());
        assert!(
            std::path::Path::new(&file).exists()
                && include_str!("../../style/4-arcade/jigsaw.css").contains(&file)
        );
        let details: HashSet<_> =
            (0..TILES).map(|tile| words::detail(picture, tile)).filter(|words| !words.is_empty()).collect();
        assert_eq!(details.len(), TILES);
    }
}

#[test]
fn an_occupied_cell_refuses_a_tile() {
    let mut game = laid([5]);
    assert_eq!(game.play(Move::Place { tile: 0, cell: 0 }), Err(Refusal::Occupied));
    assert_eq!(game, laid([5]));
}

#[test]
fn a_placed_tile_moves_again_or_goes_back_to_the_tray() {
    let mut game = laid([5]);
    game.play(Move::Place { tile: 5, cell: 9 }).unwrap();
    assert_eq!((game.in_cell(0), game.in_cell(9)), (None, Some(5)));
    game.play(Move::ToTray { tile: 5 }).unwrap();
    assert!((0..TILES).all(|index| game.in_cell(index).is_none() && game.in_tray(index).is_some()));
}

#[test]
fn only_done_ends_the_game_and_gives_the_verdict() {
    let swapped = [1, 0].into_iter().chain(2..TILES);
    let verdicts = [
        (laid(0..TILES), "Congratulations! You got it"),
        (laid(swapped), "Better luck next time"),
        (laid(0..TILES - 1), "Better luck next time"),
    ];
    for (mut game, verdict) in verdicts {
        assert_eq!(game.state(), State::Playing);
        assert_eq!(said(&mut game, Move::Done), verdict);
        assert_eq!(game.play(Move::ToTray { tile: 0 }), Err(Refusal::Ended));
    }
}

#[test]
fn keep_trying_resumes_the_same_puzzle() {
    let mut game = laid(0..TILES - 1);
    for turn in [Move::Done, Move::KeepTrying, Move::Place { tile: 11, cell: 11 }, Move::Done] {
        game.play(turn).unwrap();
    }
    assert_eq!(game.state(), State::Won);
}

#[test]
fn the_clock_shows_hours_minutes_and_seconds() {
    assert_eq!([67, 3600, 360_000].map(clock_face), ["00:01:07", "01:00:00", "100:00:00"]);
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn every_tile_is_always_in_exactly_one_place(moves in prop::collection::vec((0..14_usize, 0..16_usize), 0..60)) {
        let mut game: Jigsaw = dealt(OneMode, 3);
        for (tile, cell) in moves {
            _ = game.play(if cell > 12 { Move::ToTray { tile } } else { Move::Place { tile, cell } });
            let mut tiles: Vec<_> = (0..TILES).flat_map(|index| [game.in_cell(index), game.in_tray(index)]).flatten().collect();
            tiles.sort_unstable();
            prop_assert_eq!(tiles, (0..TILES).collect::<Vec<_>>());
        }
    }
}
