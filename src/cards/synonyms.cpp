#include "cards/synonyms.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace swdb::card_file {
namespace {

constexpr auto kSynonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"any", "all cualquiera carta card"},
    {"attack", "ataque power strength atk"},
    {"bounty_hunter", "cazarrecompensas"},
    {"cards", "cartas carta"},
    {"constant", "constante passive pasiva static"},
    {"copies", "copias count quantity cantidad"},
    {"cost", "coste costo precio price"},
    {"damage", "dano"},
    {"deck", "mazo top"},
    {"discard", "descartar descarte descarta"},
    {"do", "effect effects efecto hacer"},
    {"draw", "robar roba"},
    {"each", "cada every"},
    {"else", "otherwise sino si_no"},
    {"empire", "imperio imperial"},
    {"enemy", "enemigo enemiga rival opponent"},
    {"exile", "retirar exiliar trash scrap"},
    {"extends", "extiende amplia base"},
    {"faction", "faccion bando side"},
    {"fighter", "caza"},
    {"force", "fuerza"},
    {"from", "de desde"},
    {"hand", "mano"},
    {"hit_points", "hp health life vida puntos_de_vida"},
    {"if", "si when condition"},
    {"kind", "type tipo"},
    {"name", "nombre title"},
    {"needs", "requires necesita requiere"},
    {"officer", "oficial"},
    {"on_play", "al_jugar when_played"},
    {"on_purchase", "al_comprar al_adquirir on_buy"},
    {"optional", "may opcional"},
    {"own", "propia propio friendly my"},
    {"per", "for_each por por_cada"},
    {"pick", "elegir elige choice"},
    {"pile", "pila"},
    {"purchase", "comprar adquirir"},
    {"remove", "quitar eliminar delete"},
    {"repair", "reparar repara heal"},
    {"resources", "recursos recurso money credits"},
    {"reward", "recompensa bounty"},
    {"row", "fila"},
    {"scoundrel", "granuja"},
    {"ship", "nave capital_ship nave_de_linea"},
    {"starter", "inicial"},
    {"target", "valor_de_eliminacion objetivo target_value"},
    {"text", "texto description"},
    {"traits", "rasgos rasgo tags"},
    {"trooper", "soldado"},
    {"unique", "unica unico"},
    {"unit", "unidad"},
    {"use", "usar ability capacidad habilidad"},
});

}  // namespace

bool is_synonym(std::string_view typed, std::string_view keyword) {
  return std::ranges::any_of(kSynonyms, [&](const auto& entry) {
    return entry.first == keyword &&
           fmt::format(" {} ", entry.second).find(fmt::format(" {} ", typed)) != std::string::npos;
  });
}

}  // namespace swdb::card_file
