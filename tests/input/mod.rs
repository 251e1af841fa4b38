//! The two pure decisions of the reader, by tables of cases.

use aceshigh::NamedRules;
use aceshigh::format::{Brought, Given, resolve_rules};
use aceshigh::input::{Cell, Names, Options, Sample, Schema};

/// The names of the columns of deals and of the id, or else the error.
fn inferred(table: &str, column: Option<&str>) -> String {
    let deck = aceshigh::Deal::from_seed(7, 13).unwrap().to_string();
    let table = table.replace("DECK", &deck);
    let rows =
        Vec::from_iter(table.split(';').map(|it| Vec::from_iter(it.split(',').map(Cell::from))));
    let (header, rows) = (Names::of(&rows[0]), Vec::from_iter(rows[1..].iter().map(Vec::as_slice)));
    let options = Options { column: column.map(Into::into), ..Options::default() };
    let name = |at: usize| table.split([',', ';']).nth(at).unwrap();
    match Schema::infer(&Sample::new(&header, &rows, &options, true, true)) {
        Ok(Some(Schema { deals, id, .. })) => {
            let deals = Vec::from_iter(deals.concat().into_iter().map(name)).join(" = ");
            id.map_or(deals.clone(), |id| format!("{deals}, by {}", name(id)))
        }
        Ok(None) => "undecided".into(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_schema_follows_from_the_header_and_the_sample() {
    const NONE: &str = "no column holds cards or is named as seeds";
    for (table, column, expected) in [
        ("seed,score;7,31", None, "seed"),
        ("seeds,score;7,31", None, "seeds"),
        ("Seed #,score;7,31", None, "Seed #"),
        ("seed no.,score;7,31", None, "seed no."),
        ("rngSeedId,score;7,31", None, "rngSeedId"),
        ("n_seeds,wins;1000,28", None, NONE),
        ("seed count,wins;1000,28", None, NONE),
        ("torch_seed,deal,reward;42,1,0;43,2,0", None, "torch_seed"),
        ("torch_seed,deal,reward;42,7,0;43,8,0", None, "torch_seed = deal"),
        ("seed,deal,reward;42,7,0;43,8,0", None, "seed"),
        ("deal,score;7,31;8,12", None, "deal"),
        ("deal,score;1,31;2,12", None, "\"deal\" only counts the rows"),
        ("deal,rules,columns;1,open,5;2,open,5", None, "deal"),
        ("Nummer;7;8", None, "Nummer"),
        ("left;4;9", None, NONE),
        (",nodes;0,624;1,2383", None, NONE),
        ("left;4;9", Some("left"), "left"),
        ("game,score;7,31", Some("2"), "score"),
        ("game,cards,seed;1,DECK,7", None, "cards = seed, by game"),
        ("deal,deck,id;7,DECK,a", None, "deck = deal, by id"),
        ("seed,rules,rules;7,open,pysol", None, "the columns \"rules\" and \"rules\" differ"),
        ("n,n;7,8", Some("n"), "two columns are named \"n\""),
    ] {
        let found = inferred(table, column);
        let is_right = found == expected || (expected.len() > 24 && found.starts_with(expected));
        assert!(is_right, "{table}: {found}");
    }
}

#[test]
fn the_rules_follow_from_what_is_given_and_brought() {
    let named = |name: &str| name.parse::<NamedRules>().ok();
    for (preset, switches, brought, binds, batch, expected) in [
        ("", "", "", false, "", "aces-high"),
        ("", "columns=5", "", false, "", "aces-high with columns=5"),
        ("classic", "", "", false, "", "classic"),
        ("", "", "pysol", false, "", "pysol"),
        ("", "columns=5", "pysol", false, "", "aces-up-5"),
        ("classic", "", "pysol", false, "", "classic"),
        ("pysol", "", "pysol", true, "", "pysol"),
        ("classic", "", "pysol", true, "", ""),
        ("", "cell=true", "pysol", true, "", ""),
        ("", "", "", false, "open", "open"),
        ("", "", "pysol", false, "open", ""),
        ("open", "", "pysol", false, "open", "open"),
    ] {
        let given = Given { preset: named(preset), switches: switches.into() };
        let brought = named(brought).map(|rules| Brought { rules, binds });
        assert_eq!(resolve_rules(&given, brought, named(batch)).ok(), named(expected), "{given:?}");
    }
}
