"""Recall's Spanish."""

from timecapsule.language.es.diary_questions import QUESTIONS
from timecapsule.language.recall_words import RecallWords

RECALL = RecallWords(
    stop_words="""
        a acerca adónde ahí al algo alguien algún alguna algunas alguno algunos allí ante antes aquel aquella
        aquello aquí así aún cada como con conmigo contra cual cuáles cuando cuánta cuántas cuánto cuántos de
        del desde después donde durante e el ella ellas ellos en entonces entre era éramos eran eres es esa
        esas ese eso esos esta estaba estábamos estaban estamos están estar estas este esto estos estoy estuve
        estuvimos estuvo ha había habíamos haber hacia han has hasta hay he hemos hubo la las le les lo los
        más me mi mía mío mis mucha muchas mucho muchos muy ni no nos nosotras nosotros nuestra nuestras
        nuestro nuestros o otra otras otro otros para pero por porque que quien quiénes se ser si sido sin
        sobre somos son soy su sus también tan te ti toda todas todo todos tras tu tus u un una unas unos y ya
        yo hola oye favor porfa gracias acuerdas acordás recuerdas pasó ocurrió sucedió
    """,
    faint_words="""
        ir fui fue fuimos fueron iba ido voy hacer hace hice hizo hicimos hecho hacía tener tengo tenía tuve
        tuvo tuvimos tenido dar di dio decir dije dijo dicho conté mencioné escribir escribí escrito anoté
        hablar hablé hablamos
        pensar pensé pensaba sentí sentía ver vi vio vimos visto usé tipo clase cosa cosas vez veces día
        manera forma suelo solía realmente diario entrada entradas
    """,
    openers="""
        te acuerdas de cuando, te acuerdas de, te acuerdas, te acordás de, recuerdas cuando, recuerdas,
        aquella vez que, qué pasó con, qué fue de, recuérdame, muéstrame, enséñame, háblame de, cuéntame de,
        cuéntame sobre, dime, busca
    """,
    yes_or_no_openers="""
        alguna vez, ya, he, hemos, ha, había, hubo, hay, fui, fue, fuimos, estuve, estuvimos, tuve, tengo, es,
        era, te acuerdas, recuerdas
    """,
    first_words="primer primera primero",
    last_words="última último últimamente reciente recientemente",
    why_it_mattered="""
        porque, por eso, significó mucho, significa mucho, significó tanto, orgullos*, orgullo, agradecid*,
        tan feliz, muy feliz, tan content*, tan triste, aliviad*, emocionad*, me emocion*, nunca olvidaré,
        nunca lo olvidaré, siempre recordaré, siempre quise, mejor día, peor día, me cambió la vida,
        cambió mi vida, importante para mí, especial para mí
    """,
    milestones="""
        embarazada, embarazo, di a luz, dio a luz, nació, nos comprometimos, me pidió matrimonio, nos
        casamos, me casé, nuestra boda, ascenso, me ascendieron, nuevo trabajo, renuncié, me despidieron, me
        jubilé, me gradué, nos mudamos, me mudé, compramos una casa, murió, falleció, funeral, diagnostic*,
        divorcio, primeros pasos
    """,
    stemmer="spanish",
    # Those that are also another common word (vino, juego) are left out.
    irregular_forms="""
        ir fui fuimos iba voy, hacer hice hizo hicimos hecho, tener tuve tuvo tuvimos tengo tiene,
        decir dije dijo dijimos dicho, poner puse puso pusimos, venir vine vinieron viene,
        traer traje trajo trajeron, querer quise quiso quiero, saber supe supo, ver vi vio vimos visto,
        leer leí leyó leyendo, caer caí cayó, oír oí oyó, dormir dormí duermo durmió, morir murió muerto,
        pedir pedí pido pidió, sentir sentí siento sintió,
        empezar empecé empiezo, comenzar comencé comienzo,
        almorzar almorcé almuerzo, llegar llegué, jugar jugué, pagar pagué, buscar busqué, tocar toqué,
        sacar saqué, conocer conocí conozco, volver volví vuelvo vuelto, romper rompí roto, escribir escrito,
        abrir abierto, perder perdí pierdo, encontrar encuentro, probar pruebo, soñar sueño, volar vuelo,
        conducir conduje conduzco, elegir eligió elijo, conseguir consiguió consigo, pez peces, luz luces,
        feliz felices, correr corrí, comer comí, beber bebí, aprender aprendí, vender vendí, salir salí,
        vivir viví, subir subí, decidir decidí, recibir recibí, descubrir descubrí, discutir discutí
    """,
    synonyms="""
        madre mamá mami, padre papá papi, abuela abuelita yaya, abuelo abuelito yayo, niño chico nene,
        esposo marido, perro perrito cachorro, gato gatito, película peli cine, foto fotografía,
        bicicleta bici, coche carro auto, trabajo empleo curro chamba laburo, médico doctor,
        enfermo enfermedad, piso apartamento departamento, casa hogar, universidad uni facultad,
        escuela colegio cole, boda casamiento matrimonio, morir muerte fallecer, empezar comenzar,
        terminar acabar, miedo temor, mar océano, regalo obsequio, concierto recital, cumpleaños cumple,
        libro novela, discusión pelea, clase curso, favorito preferido, móvil celular,
        ordenador computadora, mudanza mudarse
    """,
    word_making_endings="dor dora dores ción ciones miento ista ismo able ible idad idades oso osa",
    topics_despite_english="once mine",
    questions=QUESTIONS,
)
